import { BackendProtocol } from '../../../constructs/backend';
import { Refusal } from '../../../constructs/emitter';
import { BackendIntent, HeaderEditsIntent, RouteIntent } from '../../../constructs/intent';
import { backendsOf } from '../../../constructs/intents';
import { GKE_LIMITS, isProtectedHeader } from '../resources';
import { isVariableName } from './conditions';
import { isSpikeArrestWindow } from './limits';
import { HttpOwner, isProduct } from './owners';
import { plansOf } from './steps';

/** A prop that GKE and Apigee cannot honour, why, and what to do. */
export type Objection = readonly [prop: string, why: string, wayOut: string];

export function* refusalsOf({ scope }: Pick<Refusal, 'scope'>, objections: Iterable<Objection>): Iterable<Refusal> {
  for (const [prop, why, wayOut] of objections) yield { scope, prop, why, wayOut };
}

const MAX_HEADER_EDITS = 16;
const MAX_HEALTH_CHECK_SECONDS = 300;

export function* objectionsTo(owner: HttpOwner): Iterable<Objection> {
  const { cors, timeout, retries, ipRule, requestHeaders, responseHeaders } = owner;
  if (retries) yield ['retries', "GKE's retries cannot be set", 'remove it'];
  if (ipRule) {
    yield ['ipRule', 'Apigee is not told the address', 'use Cloud Armor, through an apigee.GcpBackendPolicy'];
  }
  if (timeout && timeout.ms % 1000 !== 0) yield ['timeout', "GKE's timeouts are whole seconds", 'round it'];
  if (cors?.maxAgeSeconds === 0) yield ['cors.maxAge', 'Gateway API needs at least a second', 'raise it'];
  if (requestHeaders) yield* headerObjections('requestHeaders', requestHeaders);
  if (responseHeaders) yield* headerObjections('responseHeaders', responseHeaders);
  for (const backend of backendsOf(owner)) yield* backendObjections(backend);
  if (!isProduct(owner)) yield* routeObjections(owner);
}

function* routeObjections(route: RouteIntent): Iterable<Objection> {
  const { redirect, rateLimit } = route;
  if (route.replacePath) yield ['replacePath', 'GKE replaces only prefixes', 'use a prefix with replacePrefix'];
  if (route.authentication)
    yield ['authentication', 'Apigee checks only the keys of API products', 'use an ApiProduct'];
  if (route.concurrencyLimit) yield ['concurrencyLimit', 'no policy counts requests in flight', 'use a rate limit'];
  if (redirect?.port) yield ['redirect.url', 'GKE cannot redirect to a port', "use the scheme's usual port"];
  if (redirect && !GKE_LIMITS.redirectStatuses.includes(redirect.status)) {
    yield ['redirect.status', `GKE does not support ${redirect.status}`, 'use 301 or 302'];
  }
  if (redirect && route.cors) yield ['cors', 'GKE has no CORS on a redirect', 'remove it'];
  if (!rateLimit) return;

  const { key, refusal } = rateLimit;
  if (!isSpikeArrestWindow(rateLimit)) {
    yield [
      'rate',
      'SpikeArrest counts in a second or a minute',
      "use Rate.perSecond, Rate.perMinute, or an ApiProduct's quota",
    ];
  }
  if (rateLimit.perReplica) yield ['perReplica', 'Apigee counts for the whole gateway', 'remove it'];
  if (key.kind === 'client-address')
    yield ['key', 'Apigee is not told the address', 'count by a header, or use Cloud Armor'];
  if (key.kind === 'header' && !isVariableName(key.name)) {
    yield ['key', `no flow variable can name the header ${key.name}`, 'use a name of letters, digits and dashes'];
  }
  if (refusal.status !== 429 || refusal.body !== undefined) {
    yield ['refusal', "SpikeArrest always answers with Apigee's own 429", 'remove it'];
  }
}

function* headerObjections(prop: string, { set, add, remove }: HeaderEditsIntent): Iterable<Objection> {
  if ([set, add, remove].some(({ length }) => length > MAX_HEADER_EDITS)) {
    yield [prop, `a rule can set, add and remove ${MAX_HEADER_EDITS} headers each`, 'make fewer changes'];
  }
  for (const [name] of [...set, ...add].filter(([, value]) => /[{}]/.test(value))) {
    yield [prop, `the load balancer reads braces in the value of ${name} as a variable`, 'leave them out'];
  }
  for (const name of [...set, ...add].map(([each]) => each).concat(remove)) {
    // Routes, unlike extensions, may change the forwarding headers.
    if (isProtectedHeader(name) && !/^x-forwarded/i.test(name)) {
      yield [prop, `the load balancer reserves the header ${name}`, 'use another name'];
    }
  }
}

function* backendObjections({ target, stated = {} }: BackendIntent): Iterable<Objection> {
  const { protocol = BackendProtocol.HTTP, balancing, healthCheck, extensions } = stated;
  if (target.kind === 'host') {
    yield ['backend', 'GKE Gateway calls only Services', `put a proxy for ${target.name} behind a Service`];
    return;
  }
  if (protocol !== BackendProtocol.HTTP) {
    yield ['protocol', 'GKE reads it from the Service', "remove it, and set appProtocol on the Service's port"];
  }
  if (balancing && balancing.kind !== 'round-robin' && balancing.kind !== 'client-address') {
    yield ['balancing', `GKE cannot balance by ${balancing.kind}`, 'use Balancing.roundRobin or Balancing.byClientIp'];
  }
  if (healthCheck && healthCheck.intervalSeconds > MAX_HEALTH_CHECK_SECONDS) {
    yield ['healthCheck.interval', `GKE allows ${MAX_HEALTH_CHECK_SECONDS} seconds at most`, 'shorten it'];
  }
  if (plansOf(extensions).length > 0) {
    yield ['backend.extensions', 'Apigee is not told which backend was drawn', 'put the policy on the route'];
  }
}
