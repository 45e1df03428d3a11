import { Compilation } from '../../gateways/compile';
import { COMMON_FINDINGS } from '../../manifests/findings';
import { apiVersionOf, Kind } from '../../manifests/kind';
import { groupOf, nameProblems } from '../../manifests/object-store';
import { closest } from '../../manifests/spelling';
import { formatPath } from '../../manifests/validate';
import { entryOf } from '../../proxy/collections';
import { lazy } from '../../proxy/lazy';
import { ANALYSIS_FINDINGS } from './findings';

/** Ours, and those of other gateways that turn up in the same clusters. */
const ROUTE_KIND = /Route(TCP|UDP)?$|^(Ingress|VirtualService|VirtualServer|HTTPProxy)$/;
/** These are a letter or two apart, and none is a slip for another. */
const PROTOCOL_ROUTE = /^(TCP|UDP|TLS|HTTP|GRPC)Route$/;

/** What runs the backends. Other kinds have rules for their names that we do not know. */
const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'Pod'];

/** No gateway reads a workload, but one that the API server refuses leaves its Service with no pods. */
export function reportWorkloadNames({ cluster }: Compilation): void {
  const named = WORKLOAD_KINDS.flatMap((kind) => cluster.unchecked(kind)).filter(({ name }) => name !== '');
  for (const workload of named) {
    for (const { path, message } of nameProblems(workload)) {
      cluster.report(COMMON_FINDINGS['invalid-object'], workload.at(...path), `${formatPath(path)}: ${message}`);
    }
  }
}

/** Unrelated kinds are passed over in silence, but not routes, nor what looks like a slip for a kind that is read. */
export function reportUnreadObjects({ cluster, gateways }: Compilation): void {
  const read = cluster.kindsRead();
  const readers = gateways.map(({ reader }) => reader.name).join(' or ') || 'any supported gateway';
  const reported = lazy(() => new Set(cluster.reports.map(({ place }) => place.object)));

  const unread = new Map<string, Set<string>>();
  for (const { content } of cluster.documents) {
    if (read.some((kind) => kind.kind === content.kind && kind.group === groupOf(content.apiVersion))) continue;
    entryOf(unread, String(content.kind), () => new Set()).add(String(content.apiVersion));
  }

  for (const [kind, apiVersions] of unread) {
    const meant = new Map([...apiVersions].map((apiVersion) => [apiVersion, kindMeant(kind, apiVersion, read)]));
    if (!ROUTE_KIND.test(kind) && ![...meant.values()].some(Boolean)) continue;
    for (const resource of cluster.unchecked(kind)) {
      if (!apiVersions.has(resource.apiVersion) || reported().has(resource.object)) continue;
      const given = `${kind} of ${resource.apiVersion}`;
      const slip = meant.get(resource.apiVersion);
      if (slip) {
        const place = resource.at(slip.kind === kind ? 'apiVersion' : 'kind');
        const message = `there is no ${given}. Did you mean ${slip.kind} of ${apiVersionOf(slip)}?`;
        cluster.report(ANALYSIS_FINDINGS['misspelt-kind'], place, message);
      } else if (ROUTE_KIND.test(kind)) {
        cluster.report(ANALYSIS_FINDINGS['unread-route'], resource, `${given} is not read by ${readers}`);
      }
    }
  }
}

function kindMeant(name: string, apiVersion: string, read: readonly Kind[]): Kind | undefined {
  const group = groupOf(apiVersion);
  const namesake = read.find(
    (kind) => kind.kind === name && kind.group !== '' && (group === '' || closest(group, [kind.group])),
  );
  if (namesake || PROTOCOL_ROUTE.test(name)) return namesake;
  const inGroup = read.filter((kind) => kind.group === group);
  const nearest = closest(
    name,
    inGroup.map(({ kind }) => kind),
  );
  return inGroup.find(({ kind }) => kind === nearest);
}
