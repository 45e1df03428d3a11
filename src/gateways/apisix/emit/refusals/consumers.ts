import { Approval } from '../../../../constructs/api-tier';
import { Refusal } from '../../../../constructs/emitter';
import { ConsumerIntent, TierIntent } from '../../../../constructs/intent';
import { Installation } from '../installation';
import { quotaAsLimit } from '../limits';
import { limitRefusals } from './limits';
import { pathRefusals } from './text';

export function* consumerRefusals({ scope, namespace, credential }: ConsumerIntent): Iterable<Refusal> {
  const { secret } = credential;
  if (credential.kind === 'key' && credential.entry !== 'key') {
    const why = `it reads an API key from the Secret's entry "key", not from ${JSON.stringify(credential.entry)}`;
    yield { scope, prop: 'key', why, wayOut: 'give each key a Secret of its own, with the entry "key"' };
  }
  if (secret.namespace && secret.namespace !== namespace) {
    const why = `it looks for the Secret ${secret.name} in the consumer's namespace`;
    yield { scope, prop: 'metadata.namespace', why, wayOut: `put the consumer in ${secret.namespace}` };
  }
}

export function* tierRefusals(
  installation: Installation,
  { scope, operations, quota, approval }: TierIntent,
): Iterable<Refusal> {
  for (const { path } of operations) yield* pathRefusals(scope, 'operations', path);
  if (quota) yield* limitRefusals(installation, scope, 'quota', quotaAsLimit(quota));
  if (approval === Approval.MANUAL) {
    yield {
      scope,
      prop: 'approval',
      why: "a consumer's key works at once",
      wayOut: 'call addConsumer only once you approve',
    };
  }
}
