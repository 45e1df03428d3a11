import { Resource } from '../../../../manifests/resource';
import { UNMODELLED_POLICY_KINDS } from '../objects';
import { Reading } from '../reading';
import { canonicalKind } from '../spellings';
import { assignMessage } from './assign-message';
import { javascript } from './javascript';
import { kvm } from './kvm';
import { oasValidation } from './oas';
import { Deployment, Policy, ReadPolicy } from './policy';
import { responseCache } from './response-cache';
import { serviceCallout } from './service-callout';
import { spikeArrest } from './spike-arrest';

const READERS = new Map<string, ReadPolicy<never>>([
  ['AssignMessage', assignMessage],
  ['Javascript', javascript],
  ['KVM', kvm],
  ['OASValidation', oasValidation],
  ['ResponseCache', responseCache],
  ['ServiceCallout', serviceCallout],
  ['SpikeArrest', spikeArrest],
]);

/** The kinds that a template can list. */
export const POLICY_KINDS: readonly string[] = [...READERS.keys(), ...UNMODELLED_POLICY_KINDS];

export function readPolicy(resource: Resource, reading: Reading, deployment: Deployment): Policy {
  const kind = canonicalKind(resource.kind);
  const read = READERS.get(kind);
  if (read) return read(resource as never, reading, deployment);
  return { role: 'not-modelled', run: reading.notModelled(resource.at(), `the policy kind ${kind}`) };
}
