import { Filter } from '../../../../proxy/filter';
import { Counters } from '../../../../proxy/limits/counters';
import { InFlight } from '../../../../proxy/limits/in-flight';
import { SlidingWindow } from '../../../../proxy/limits/sliding-window';
import { TokenBucket } from '../../../../proxy/limits/token-bucket';
import { Reply } from '../../../../proxy/messages';
import { InstanceLimit } from '../../resources/annotations';
import { Annotations } from '../annotations';
import { redirectTo, textReply } from '../replies';
import { Rule } from '../rules';

const SECOND_MS = 1000;
const LOCALLY_LIMITED = textReply(429, 'local_rate_limited', { 'x-local-rate-limit': 'true' });
const CONTENT_TYPES = { text: 'text/plain; charset=UTF-8', json: 'application/json; charset=UTF-8' };

/** A rule's limits in running order. Each call makes new counters. */
export function limitsOf(rule: Rule): (Filter | undefined)[] {
  return [
    replicaLimit(rule),
    instanceLimit(rule.annotations, 'rate-limit'),
    instanceLimit(rule.annotations, 'concurrency-limit'),
  ];
}

function replicaLimit({ annotations, kind, path }: Rule): Filter | undefined {
  const name = annotations.isOn('route-limit-rpm') ? 'route-limit-rpm' : 'route-limit-rps';
  const rate = annotations.int(name);
  if (rate === undefined) return undefined;
  const multiplier = annotations.int('route-limit-burst-multiplier')!;
  if (rate < 1 || multiplier < 1) {
    annotations.report('apig-invalid-route', name, `${name} and its multiplier must be at least 1`);
    return annotations.notModelled(name, 'a rate or a multiplier below 1');
  }
  if (name === 'route-limit-rpm' && annotations.isOn('route-limit-rps')) {
    annotations.report('apig-unused-setting', 'route-limit-rps', 'route-limit-rps is outranked by route-limit-rpm');
  }
  if (!annotations.isOn('route-limit-burst-multiplier')) {
    annotations.report(
      'apig-hidden-burst',
      name,
      `${name} is ${rate}, and ${rate * multiplier} requests pass from rest`,
    );
  }

  const fillIntervalMs = name === 'route-limit-rpm' ? 60 * SECOND_MS : SECOND_MS;
  const shape = { capacity: rate * multiplier, tokensPerFill: rate, fillIntervalMs };
  const buckets = new Counters('replica', ({ runtime }) => new TokenBucket(shape, runtime.startedAt));
  // Envoy has a route, and so a bucket, for each port; and for a prefix, one for the bare path and one for the rest.
  const bareLength = kind === 'prefix' && path !== '/' ? path.length : -1;
  return {
    name,
    role: 'limit',
    origin: annotations.at(name),
    settings: shape,
    limit: { count: shape.capacity, windowMs: fillIntervalMs, key: 'all', perReplica: true },
    access(exchange) {
      const { url, routingPath, now } = exchange;
      const bucket = buckets.of(exchange, routingPath.length === bareLength ? `${url.scheme} bare` : url.scheme);
      return bucket.take(now) ? undefined : LOCALLY_LIMITED;
    },
  };
}

function instanceLimit(annotations: Annotations, name: InstanceLimit): Filter | undefined {
  const count = annotations.int(name);
  if (count === undefined) return undefined;
  if (count < 1) return annotations.notModelled(name, `a ${name} below 1`);
  const refusal = refusalOf(annotations, name);
  if (!refusal) return annotations.notModelled(name, `a ${name} with both a response code and a redirect`);

  const filter = { name, role: 'limit', origin: annotations.at(name), settings: { count, refusal } } as const;
  const limit = { count, key: 'all', perReplica: false };
  if (name === 'concurrency-limit') {
    const load = new Counters('shared', () => new InFlight());
    return { ...filter, limit, access: (exchange) => (load.of(exchange).take(exchange, count) ? undefined : refusal) };
  }
  const windows = new Counters('shared', () => new SlidingWindow());
  return {
    ...filter,
    limit: { ...limit, windowMs: SECOND_MS },
    access: (exchange) => (windows.of(exchange).take(exchange.now, count, SECOND_MS) ? undefined : refusal),
  };
}

function refusalOf(annotations: Annotations, limit: InstanceLimit): Reply | undefined {
  const response = `${limit}-fallback-custom-response` as const;
  const url = annotations.text(`${limit}-fallback-redirect-url`);
  if (url !== undefined) return annotations.isOn(`${response}-code`) ? undefined : redirectTo(url, 302);
  return {
    status: annotations.int(`${response}-code`)!,
    headers: { 'content-type': CONTENT_TYPES[annotations.text(`${response}-body-type`) as 'text' | 'json'] },
    body: annotations.text(`${response}-body`),
  };
}
