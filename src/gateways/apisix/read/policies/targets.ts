import { Cluster } from '../../../../manifests/cluster';
import { Place, Resource } from '../../../../manifests/resource';
import { didYouMean } from '../../../../manifests/spelling';
import { entryOf, groupBy } from '../../../../proxy/collections';
import { PolicyTarget } from '../../resources/policies';
import { report } from '../report';

type Policy = Resource<{ readonly spec?: { readonly targetRefs: readonly PolicyTarget[] } }>;

/** One of a policy's `targetRefs`. */
export interface Aim<P> extends PolicyTarget {
  readonly policy: P;
  readonly place: Place;
  /** `Kind/namespace/name` of the target. */
  readonly object: string;
}

export function aimsOf<P extends Policy>(policies: readonly P[]): Aim<P>[] {
  return policies.flatMap((policy) =>
    (policy.body.spec?.targetRefs ?? []).map((target, index) => ({
      ...target,
      policy,
      place: policy.at('spec', 'targetRefs', index),
      object: `${target.kind}/${policy.namespace}/${target.name}`,
    })),
  );
}

/** By the target's `Kind/namespace/name`. A target that does not exist is reported. */
export function byRoute<P extends Policy>(cluster: Cluster, aims: readonly Aim<P>[]): Map<string, Aim<P>[]> {
  const keysByKind = new Map<string, Set<string>>();
  for (const { policy: { namespace }, kind, name, place } of aims) {
    const keys = entryOf(keysByKind, kind, () => new Set(cluster.unchecked(kind).map(({ key }) => key)));
    const key = `${namespace}/${name}`;
    if (keys.has(key) || cluster.isExternal(kind, namespace, name)) continue;
    report(cluster, 'policy-not-attached', place, `there is no ${kind} ${key}.${didYouMean(key, keys)}`);
  }
  return groupBy(aims, ({ object }) => object);
}

export function policiesOf<P>(aims: readonly Aim<P>[]): P[] {
  return [...new Set(aims.map(({ policy }) => policy))];
}
