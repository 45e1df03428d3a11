import { Cluster } from '../../../manifests/cluster';
import { entryOf } from '../../../proxy/collections';
import { Reference } from '../resources/common';

/** Finds the objects that ExtensionRef filters name, which may be of any kind. */
export class Extensions {
  private readonly byKind = new Map<string, Map<string, unknown>>();

  constructor(private readonly cluster: Cluster) {}

  /** An object that is only declared to exist has no `spec`. */
  public find(namespace: string, { group, kind, name }: Reference): { spec?: unknown } | undefined {
    const specs = entryOf(this.byKind, `${group}/${kind}`, () => {
      const objects = this.cluster
        .unchecked(kind)
        .filter(({ apiVersion }) => apiVersion.replace(/\/?[^/]*$/, '') === group);
      return new Map(objects.map(({ key, body }) => [key, body.spec]));
    });
    const key = `${namespace}/${name}`;
    return specs.has(key) || this.cluster.isExternal(kind, namespace, name) ? { spec: specs.get(key) } : undefined;
  }
}
