import { LimitIntent, RouteIntent } from '../../../constructs/intent';
import { InstanceLimit } from '../resources/annotations';
import { Draft } from './draft';
import { routeOptions } from './options';

type Prop = 'rateLimit' | 'concurrencyLimit';

const REPLICA_LIMITS = new Map([
  [1, 'route-limit-rps'],
  [60, 'route-limit-rpm'],
]);

export function writeLimits(draft: Draft, route: RouteIntent, servesBothPorts: boolean): void {
  const { rateLimit, concurrencyLimit } = route;
  for (const prop of ['rateLimit', 'concurrencyLimit'] as const) {
    if (route[prop]) refuseOtherCounters(draft, prop, route);
  }

  if (rateLimit?.perReplica) {
    writeReplicaLimit(draft, rateLimit, servesBothPorts);
  } else if (rateLimit) {
    if (rateLimit.windowSeconds !== 1) {
      const wayOut = 'use Rate.perSecond, or Rate.perMinute with perReplica: true';
      draft.refuse('rate', 'a limit for the whole gateway counts only by the second', wayOut);
    }
    writeInstanceLimit(draft, 'rateLimit', 'rate-limit', rateLimit);
  }

  if (concurrencyLimit?.perReplica) {
    draft.refuse('concurrencyLimit.perReplica', 'requests in flight are counted for the whole gateway', 'remove it');
  }
  if (concurrencyLimit) writeInstanceLimit(draft, 'concurrencyLimit', 'concurrency-limit', concurrencyLimit);
}

function refuseOtherCounters(draft: Draft, prop: Prop, route: RouteIntent): void {
  if (route[prop]!.key.kind !== 'all') {
    draft.refuse(
      `${prop}.key`,
      'all clients of a route share one counter',
      'remove the key, or limit them in the backend',
    );
  }
  if (route.canary?.overrides.length && !routeOptions(route).limitPerOverride) {
    const wayOut =
      'accept that with extensions: [new ApigRouteExtension({ limitPerOverride: true })], or remove the overrides';
    draft.refuse(prop, 'each override has a counter of its own, so more requests than the limit would pass', wayOut);
  }
}

function writeReplicaLimit(draft: Draft, limit: NonNullable<RouteIntent['rateLimit']>, servesBothPorts: boolean): void {
  const name = REPLICA_LIMITS.get(limit.windowSeconds);
  if (!name)
    return draft.refuse('rate', 'a replica counts only by the second or the minute', 'use one of those windows');
  if (limit.refusal.status !== 429 || limit.refusal.body !== undefined) {
    draft.refuse('refusal', 'a limit for each replica has a fixed answer', 'remove refusal, or perReplica');
  }
  if (servesBothPorts) {
    draft.refuse(
      'perReplica',
      'HTTP and HTTPS would have a counter each',
      'let the host redirect HTTP, or remove perReplica',
    );
  }
  // Older gateways answer 503.
  draft.needsVersion('perReplica', '1.2.23');
  draft.write('rateLimit', { [name]: limit.count, 'route-limit-burst-multiplier': 1 });
}

function writeInstanceLimit(
  draft: Draft,
  prop: Prop,
  name: InstanceLimit,
  limit: LimitIntent & { count: number },
): void {
  const { status, body, json, redirectUrl } = limit.refusal;
  if (body === '' || body?.split('\n').some((line) => line !== line.trim())) {
    const why = 'it trims each line of a body, and takes an empty body for none';
    draft.refuse('refusal.body', why, 'give a body with no white space at the ends of its lines');
  }
  draft.write(prop, {
    [name]: limit.count,
    [`${name}-fallback-custom-response-code`]: status === 429 ? undefined : status,
    [`${name}-fallback-custom-response-body`]: body,
    [`${name}-fallback-custom-response-body-type`]: json ? 'json' : undefined,
    [`${name}-fallback-redirect-url`]: redirectUrl,
  });
}
