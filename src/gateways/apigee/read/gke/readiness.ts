import { Cluster } from '../../../../manifests/cluster';
import { Resource } from '../../../../manifests/resource';
import { list, map, object, string } from '../../../../manifests/schema';
import { Service } from '../../../../manifests/service';
import { validate } from '../../../../manifests/validate';
import { entryOf } from '../../../../proxy/collections';
import { APIGEE_FINDINGS } from '../findings';

// Only read, never judged: whatever does not fit these is left out.
const CONTAINER = object({ readinessProbe: object({ httpGet: object({ path: string() }) }) });
const POD = object({ metadata: object({ labels: map(string()) }), spec: object({ containers: list(CONTAINER) }) });
const WORKLOAD = object({ spec: object({ template: POD }) });
const SELECTING = object({ selector: map(string()) });

interface Probed {
  readonly workload: Resource;
  readonly labels: Readonly<Record<string, string>>;
  readonly path: string;
}

/** The workloads whose readiness probes ask for a path other than the `/` that GKE checks. */
export class ReadinessProbes {
  /** By namespace and one label, each workload under all of its labels. */
  private readonly byLabel = new Map<string, Probed[]>();

  constructor(private readonly cluster: Cluster) {
    for (const workload of ['Deployment', 'StatefulSet', 'DaemonSet'].flatMap((kind) => cluster.unchecked(kind))) {
      const { metadata: { labels = {} } = {}, spec } = validate(WORKLOAD, workload.body).value.spec?.template ?? {};
      const path = spec?.containers?.[0]?.readinessProbe?.httpGet?.path ?? '/';
      for (const label of path === '/' ? [] : Object.entries(labels)) {
        entryOf(this.byLabel, `${workload.namespace} ${label}`, () => []).push({ workload, labels, path });
      }
    }
  }

  /** For a Service with no HealthCheckPolicy. */
  public reportIfIgnored({ namespace, key, spec }: Service): void {
    if (this.byLabel.size === 0) return;
    const selector = Object.entries(validate(SELECTING, spec ?? {}).value.selector ?? {});
    const [fewest = []] = selector
      .map((label) => this.byLabel.get(`${namespace} ${label}`) ?? [])
      .sort((a, b) => a.length - b.length);
    const probed = fewest.find(({ labels }) => selector.every(([name, value]) => labels[name] === value));
    if (!probed) return;
    const message = `its pods are ready by ${probed.path}, but Service ${key} has no HealthCheckPolicy`;
    this.cluster.report(APIGEE_FINDINGS['gke-readiness-probe-ignored'], probed.workload, message);
  }
}
