import type { Cluster } from '../../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../../manifests/findings';
import { AT_RANDOM, byHash, leastInFlight, roundRobin } from '../../../../proxy/balancers';
import { Choice, Weighted } from '../../../../proxy/choice';
import { entryOf } from '../../../../proxy/collections';
import type { Exchange } from '../../../../proxy/exchange';
import type { Balancer, Outcome, Upstream } from '../../../../proxy/upstream';
import { defaultPort } from '../../../../proxy/url';
import type { Timeouts, UpstreamConfig, UpstreamNode } from './config';
import { contextOf } from './context';
import { healthOf } from './health-checks';
import { toText } from './lua';
import { bare } from './replies';
import { Template } from './templates';
import { Getter, variable } from './variables';

const DEFAULT_TIMEOUT_SECONDS = 60;
const NOT_IDEMPOTENT = ['POST', 'PATCH', 'LOCK'];
const BAD_GATEWAY = bare(502);
const FAILURES = { refused: BAD_GATEWAY, reset: BAD_GATEWAY, timeout: bare(504) };

/** A status is never retried, and a request that may have had an effect is not sent twice. */
function shouldRetry(outcome: Outcome, { request, isStream }: Exchange): boolean {
  if (outcome === 'refused') return true;
  return typeof outcome === 'string' && !isStream && !NOT_IDEMPOTENT.includes(request.method);
}

export interface CompiledUpstream extends Upstream {
  readonly isGrpc?: boolean;
}

export const NO_UPSTREAM: Upstream = {
  name: 'a rule with no backend',
  endpoints: [],
  unavailable: bare(503),
  balancer: AT_RANDOM,
  policy: { retries: 0, failures: FAILURES, shouldRetry },
};

/** Those with a weight; if none has one, all of them equally. */
export function weighted<T extends Weighted>(options: readonly T[]): readonly T[] {
  const heavy = options.filter(({ weight }) => weight > 0);
  return heavy.length > 0 ? heavy : options.map((option) => ({ ...option, weight: 1 }));
}

/** APISIX does not draw by weight: it takes turns. */
export function cycleOf<T extends Weighted>(options: readonly T[]): Choice<T> {
  return new Choice(weighted(options), 'cycle');
}

function hashKeyOf({ hashOn = 'vars', key = '' }: UpstreamConfig): Getter {
  if (hashOn === 'vars_combinations') {
    const template = new Template(key);
    return (context) => template.renderIfSet(context);
  }
  if (hashOn === 'consumer') return variable('consumer_name').read;
  if (hashOn === 'header') return variable(`http_${key}`).read;
  return variable(hashOn === 'cookie' ? `cookie_${key}` : key).read;
}

function balancerOf(config: UpstreamConfig): Balancer {
  if (config.type === 'least_conn') return leastInFlight();
  // ewma compares two nodes drawn at random by their latency, and a backend's pods all have the same.
  if (config.type === 'ewma') return AT_RANDOM;
  if (config.type !== 'chash') return roundRobin();
  const read = hashKeyOf(config);
  const keyOf = (exchange: Exchange) => toText(read(contextOf(exchange)) ?? exchange.clientIp, exchange);
  return byHash(config.key ?? 'consumer', keyOf);
}

function nodeHost({ host, backend, pod, port }: UpstreamNode, config: UpstreamConfig, { trace }: Exchange): string {
  const { scheme = 'http', hostOmitsPort } = config;
  const isPod = !host && backend.includes('/');
  if (isPod) trace?.note("Host is the pod's address, for which its name stands in");
  const name = host ?? (isPod ? (pod ?? backend.split('/')[1]) : backend);
  return hostOmitsPort || port === defaultPort(scheme.replace('grpc', 'http')) ? name : `${name}:${port}`;
}

function whyUnknown({ notModelled, type = 'roundrobin', nodes }: UpstreamConfig): string | undefined {
  if (notModelled) return notModelled;
  if (!['roundrobin', 'chash', 'least_conn', 'ewma'].includes(type)) return `the balancer ${type}`;
  return type === 'ewma' && nodes.some(({ backend }) => backend !== nodes[0].backend) ? 'ewma across hosts' : undefined;
}

function compileUpstream(config: UpstreamConfig, cluster: Cluster): CompiledUpstream {
  const { name, place, nodes, type = 'roundrobin', scheme = 'http', passHost = 'pass', upstreamHost, checks } = config;
  const unknown = whyUnknown(config);
  if (unknown) cluster.report(COMMON_FINDINGS['not-modelled'], place, `${unknown} is not modelled`);
  const standIn = { backend: name, port: 0, weight: 1, refuses: false };

  const beforeAttempt = (exchange: Exchange, node: UpstreamNode) => {
    if (unknown) exchange.cannotModel(`${unknown} (${place.object})`);
    if (passHost === 'rewrite') exchange.request.headers.set('host', upstreamHost!);
    if (passHost === 'node') exchange.request.headers.set('host', nodeHost(node, config, exchange));
  };
  const { hashOn, key, retries, hasClientCertificate } = config;
  return {
    name,
    endpoints: unknown && nodes.length === 0 ? [standIn] : weighted(nodes),
    isGrpc: scheme.startsWith('grpc'),
    unavailable: NO_UPSTREAM.unavailable,
    balancer: balancerOf(config),
    policy: {
      retries: retries ?? nodes.length - 1,
      failures: FAILURES,
      whenAllTried: nodes.length > 1 ? BAD_GATEWAY : undefined,
      shouldRetry,
      beforeAttempt,
    },
    health: checks && nodes.length > 1 ? healthOf(checks) : undefined,
    settings: { scheme, type, hashOn, key, retries, passHost, upstreamHost, checks, hasClientCertificate },
  };
}

/** With one node there is no balancer or health to keep apart, so routes whose upstreams are alike share one. */
function identityOf(config: UpstreamConfig): unknown {
  const isStateless = config.nodes.length <= 1 && !whyUnknown(config);
  return isStateless ? JSON.stringify({ ...config, place: undefined }) : config;
}

/** Compiles each upstream once. Routes with different timeouts still share its balancer and its health. */
export class Upstreams {
  private readonly compiled = new Map<unknown, { base: Upstream; timed: Map<Timeouts | undefined, Upstream> }>();

  constructor(private readonly cluster: Cluster) {}

  /** A route's timeouts replace all three of the upstream's. */
  public of(config: UpstreamConfig, routeTimeout?: Timeouts): Upstream {
    const { base, timed } = entryOf(this.compiled, identityOf(config), () => ({
      base: compileUpstream(config, this.cluster),
      timed: new Map(),
    }));
    return entryOf(timed, routeTimeout ?? config.timeout, (timeout): Upstream => {
      const {
        connect = DEFAULT_TIMEOUT_SECONDS,
        send = DEFAULT_TIMEOUT_SECONDS,
        read = DEFAULT_TIMEOUT_SECONDS,
      } = timeout ?? {};
      const settings = { ...(base.settings as object), timeout: { connect, send, read } };
      return { ...base, policy: { ...base.policy, attemptTimeoutMs: read * 1000 }, settings };
    });
  }
}
