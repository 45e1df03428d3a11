import { Approval } from '../../../../constructs/api-tier';
import { Refusal } from '../../../../constructs/emitter';
import { ConsumerIntent, TierIntent } from '../../../../constructs/intent';
import { groupBy } from '../../../../proxy/collections';
import { consumerPlugins } from '../consumers';
import { Installation } from '../installation';
import { quotaAsLimit } from '../limits';
import { PluginEntry, pluginsAmong } from '../plugin-entry';
import { Caller } from '../upstreams';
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

/** A credential leads to one consumer, so the other's routes would refuse it. */
export function* sharedCredentialRefusals(consumers: readonly ConsumerIntent[]): Iterable<Refusal> {
  const credentialOf = ({ namespace, credential }: ConsumerIntent) =>
    [credential.kind, namespace, credential.secret.name, 'entry' in credential ? credential.entry : ''].join('/');
  for (const [first, ...others] of groupBy(consumers, credentialOf).values()) {
    for (const { scope, tier } of others) {
      const why = `${first.scope.node.path} has the same Secret, and a credential identifies only one consumer`;
      yield { scope, prop: tier ? 'key' : 'credential', why, wayOut: 'give each consumer a Secret of its own' };
    }
  }
}

/** A consumer's plugin replaces the route's of the same name. Only where both are extensions can that be meant. */
export function* replacementRefusals(
  installation: Installation,
  caller: Caller,
  plugins: readonly PluginEntry[],
): Iterable<Refusal> {
  const has = (entries: readonly PluginEntry[], name: string) => entries.some((entry) => entry.name === name);
  for (const consumer of consumersOn(caller)) {
    for (const { name } of consumerPlugins(installation, consumer)) {
      if (!has(plugins, name) || [caller, consumer].every(({ extensions }) => has(pluginsAmong(extensions), name))) {
        continue;
      }
      const why = `the ${name} plugin of ${consumer.scope.node.path} would replace this one's`;
      yield { scope: caller.scope, prop: 'extensions', why, wayOut: 'keep one of the two' };
    }
  }
}

function consumersOn(caller: Caller): readonly ConsumerIntent[] {
  if ('tiers' in caller) return caller.tiers.flatMap(({ consumers }) => consumers);
  const authentication = 'authentication' in caller ? caller.authentication : undefined;
  return authentication?.kind === 'consumers' ? authentication.consumers : [];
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
