import { Refusal } from '../../../../constructs/emitter';
import { Owned, PolicyIntent } from '../../../../constructs/intent';
import { SINGLE_HEADERS } from '../../resources/single-headers';
import { PluginEntry } from '../plugin-entry';
import { templateRefusals } from './text';

/** APISIX writes these request headers after every plugin. */
const OVERWRITTEN = ['x-real-ip', 'x-forwarded-for', 'connection', 'upgrade', 'keep-alive', 'te', 'expect'];

export function* policyRefusals(policy: PolicyIntent & Owned): Iterable<Refusal> {
  yield* headerRefusals(policy);
  yield* timingRefusals(policy);
}

function* headerRefusals({ scope, requestHeaders, responseHeaders }: PolicyIntent & Owned): Iterable<Refusal> {
  for (const [prop, edits] of Object.entries({ requestHeaders, responseHeaders })) {
    for (const [, value] of edits ? [...edits.set, ...edits.add] : []) yield* templateRefusals(scope, prop, value);
  }
  for (const [side, edits] of [
    ['request', requestHeaders],
    ['response', responseHeaders],
  ] as const) {
    for (const [name] of edits?.add.filter(([each]) => SINGLE_HEADERS[side].has(each.toLowerCase())) ?? []) {
      yield { scope, prop: `${side}Headers`, why: `it keeps only one value of ${name}`, wayOut: 'use `set`' };
    }
  }
  if (requestHeaders) {
    const names = [...[...requestHeaders.set, ...requestHeaders.add].map(([name]) => name), ...requestHeaders.remove];
    for (const name of names.filter((each) => OVERWRITTEN.includes(each.toLowerCase()))) {
      yield { scope, prop: 'requestHeaders', why: `it writes ${name} by itself`, wayOut: 'use another header' };
    }
  }
  for (const [name] of responseHeaders?.add.filter(([, value]) => /:|\/$/.test(value)) ?? []) {
    const why = `it cannot add a value with a colon or a final slash, as ${name} has`;
    yield { scope, prop: 'responseHeaders', why, wayOut: 'use `set`' };
  }
}

function* timingRefusals({ scope, timeout, retries }: PolicyIntent & Owned): Iterable<Refusal> {
  for (const [prop, ms = 0] of Object.entries({
    timeout: timeout?.ms,
    'retries.attemptTimeout': retries?.attemptTimeoutMs,
  })) {
    if (ms % 1000 !== 0) yield { scope, prop, why: 'its timeouts are whole seconds', wayOut: 'round it' };
  }
  if (timeout && retries?.attemptTimeoutMs) {
    yield {
      scope,
      prop: 'timeout',
      why: 'it times each attempt, and not their sum',
      wayOut: 'give only retries.attemptTimeout',
    };
  }
  if (retries?.statuses.length) {
    yield {
      scope,
      prop: 'retries.statuses',
      why: 'it retries only failed connections and timeouts',
      wayOut: 'remove it',
    };
  }
  if (retries?.nonIdempotent) {
    yield { scope, prop: 'retries.nonIdempotent', why: 'it never sends a POST or a PATCH twice', wayOut: 'remove it' };
  }
}

export function* pluginRefusals({ scope, namespace }: Owned, plugins: readonly PluginEntry[]): Iterable<Refusal> {
  for (const [index, { name, secret }] of plugins.entries()) {
    if (plugins.findIndex((other) => other.name === name) < index) {
      const why = `there would be two ${name} plugins, and the later replaces the earlier whole`;
      yield { scope, prop: 'extensions', why, wayOut: 'say it all in one of them' };
    }
    if (secret?.namespace && secret.namespace !== namespace) {
      const why = `it looks for the Secret of ${name} in ${namespace}, but ${secret.name} is in ${secret.namespace}`;
      yield {
        scope,
        prop: 'secret',
        why,
        wayOut: 'have one in each namespace, and give it with Secret.fromSecretName',
      };
    }
  }
}
