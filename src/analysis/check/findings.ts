import { READERS } from '../../gateways/index';
import { COMMON_FINDINGS, defineFindings, FindingKind, FindingTable } from '../../manifests/findings';

/** What `check` finds by itself, beyond what the readers report. */
export const ANALYSIS_FINDINGS = defineFindings({
  'unreadable-file': {
    severity: 'error',
    effect: 'What is in it was not checked, and objects that refer to it may be reported as broken.',
    fix: 'Correct the file, or leave it out.',
  },
  'repeated-key': {
    severity: 'warning',
    effect: 'kubectl takes the last value and drops the earlier ones without a word.',
    fix: 'Keep one of them, or merge them.',
  },
  'no-routes': {
    severity: 'error',
    effect: 'Nothing is served, so there was nothing to check.',
    fix: 'Give the files that hold the Ingresses or routes.',
  },
  'no-supported-gateway': {
    severity: 'error',
    effect: 'Another controller may serve it, but nothing is known of what that does, so it was not checked.',
    fix: 'To see what a supported gateway would do with it, check with --gateway NAME --ingress-class CLASS.',
  },
  'route-outside-rollout': {
    severity: 'warning',
    effect: 'Its split stays as it is written, whatever step the Rollout is at.',
    fix: "List it under the Rollout's trafficRouting.",
  },
  'weights-owned-twice': {
    severity: 'info',
    effect: 'Applying the manifests during a release undoes its current step.',
    fix: 'Have the deployment tool ignore the weights, as ignoreDifferences does in Argo CD, or leave them out.',
  },
  'unread-route': {
    severity: 'warning',
    effect: 'The gateway that was checked does not read this kind, so it does not serve these routes.',
    fix: "Rewrite it in the gateway's own kinds, or check it against the gateway that it is meant for.",
  },
  'misspelt-kind': {
    severity: 'error',
    effect: 'The API server knows no such kind and refuses the object, so what it routes or protects is missing.',
    fix: 'Correct the kind or the apiVersion.',
  },
  'shadowed-route': {
    severity: 'error',
    effect: "Its backend gets none of its requests, and they pass with the other route's protections, not its own.",
    fix: 'Make the two matches differ, rank this one higher, or remove it.',
  },
  'redirect-loop': {
    severity: 'error',
    effect: 'Clients are redirected without end, and get no page.',
    fix: "Redirect to another host, narrow the redirect's match, or give its target a more specific route.",
  },
  'stray-annotation': {
    severity: 'error',
    effect: 'No gateway reads it there, so requests are served without this protection.',
    fix: "Put it on the Ingress, or use the gateway's own policy and remove it.",
  },
  'idle-waiver': {
    severity: 'warning',
    effect: 'The annotation waives nothing.',
    fix: 'Write cdk8s-gateway/waive.CODE with the code of a finding, and the reason as its value.',
  },
});

/** Every finding once, under the table that it is first in. A vendor may list those of a standard that it builds on. */
export function findingsByTable(): Map<string, FindingKind[]> {
  const standardsFirst = READERS.toSorted((a, b) => Number(b.isStandard ?? false) - Number(a.isStandard ?? false));
  const tables: [string, FindingTable][] = [
    ['common', COMMON_FINDINGS],
    ['analysis', ANALYSIS_FINDINGS],
    ...standardsFirst.map(({ name, findings }): [string, FindingTable] => [name, findings]),
  ];
  const seen = new Set<FindingKind>();
  const isNew = (kind: FindingKind) => !seen.has(kind) && seen.add(kind);
  return new Map(tables.map(([name, table]) => [name, Object.values(table).filter(isNew)]));
}
