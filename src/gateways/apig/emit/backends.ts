import { backendKey } from '../../../constructs/backend';
import { Refusal } from '../../../constructs/emitter';
import { BackendIntent, BackendSettings, BalancingIntent, WeightedBackendIntent } from '../../../constructs/intent';
import { BackendUse, Intents } from '../../../constructs/intents';
import { IngressBackend } from '../../../manifests/ingress';
import { AnnotationValues } from '../resources/annotations';
import { Draft } from './draft';
import { backendOptions } from './options';

/** An Ingress rule must name a Service even if it only redirects. This one is never called, and need not exist. */
export const NO_BACKEND: IngressBackend = { service: { name: 'redirect-only', port: { number: 80 } } };

/** Those with a share, heaviest first, as `destination` wants them. */
function inUse(backends: readonly WeightedBackendIntent[]): WeightedBackendIntent[] {
  return backends.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
}

/** The backend that the rule itself names, which alone gets the Ingress's Service-scoped annotations. */
function namedBackend(backends: readonly WeightedBackendIntent[], namespace: string): BackendIntent | undefined {
  return inUse(backends).find(({ backend: { target } }) => target.kind === 'service' && target.namespace === namespace)
    ?.backend;
}

/** Writes where an Ingress's requests go, and returns its rule's backend. */
export function writeBackends(
  draft: Draft,
  intents: Intents,
  backends: readonly WeightedBackendIntent[],
): IngressBackend {
  const shares = inUse(backends);
  if (shares.length === 0) return NO_BACKEND;
  const named = namedBackend(shares, draft.namespace);
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  const lines = shares.map(({ backend: { target }, weight }) => {
    const percent = (100 * weight) / total;
    if (!Number.isInteger(percent))
      draft.refuse('backends', 'it splits only in whole percents', 'use weights that sum to 100');
    if (target.kind === 'host') return '';
    draft.refer(target);
    return `${percent}% ${target.name}.${target.namespace}.svc.cluster.local:${target.port}`;
  });
  if (shares.length > 1 || !named) draft.write('backends', { destination: lines.join('\n') });
  if (named) writeSettings(draft, intents.settingsOf(named));
  const { name, port } = (named ?? shares[0].backend).target;
  return { service: { name, port: { number: port } } };
}

function writeSettings(draft: Draft, settings: BackendSettings): void {
  const { protocol, serverName, clientCertificate, balancing } = settings;
  const options = backendOptions(settings);
  if (options.warmup && balancing && balancing.kind !== 'round-robin' && balancing.kind !== 'least-connections') {
    draft.refuse(
      'warmup',
      'it works only with round robin and least connections',
      'remove it, or change the balancing',
    );
  }
  draft.write('backend', {
    'backend-protocol': protocol,
    'proxy-ssl-secret': clientCertificate && draft.refer(clientCertificate),
    'proxy-ssl-name': serverName,
    'proxy-ssl-server-name': serverName && 'on',
    ...(balancing && balancingAnnotations(balancing)),
    ...options,
  });
}

function balancingAnnotations(balancing: BalancingIntent): AnnotationValues {
  switch (balancing.kind) {
    case 'round-robin':
      return { 'load-balance': 'round_robin' };
    case 'least-connections':
      return { 'load-balance': 'least_conn' };
    case 'random':
      return { 'load-balance': 'random' };
    case 'client-address':
      return { 'upstream-hash-by': '$remote_addr' };
    case 'host':
      return { 'upstream-hash-by': '$host' };
    case 'uri':
      return { 'upstream-hash-by': '$request_uri' };
    case 'header':
      return { 'upstream-hash-by': `$http_${balancing.name}` };
    case 'query':
      return { 'upstream-hash-by': `$arg_${balancing.name}` };
    case 'sticky-cookie':
      return {
        affinity: 'cookie',
        'affinity-mode': 'balanced',
        'session-cookie-name': balancing.name,
        'session-cookie-path': balancing.path,
        'session-cookie-max-age': balancing.maxAgeSeconds,
        'session-cookie-expires': balancing.maxAgeSeconds,
      };
  }
}

/** Backends that APIG cannot reach, and settings that no Ingress would carry to their Service. */
export function* backendRefusals(intents: Intents, uses: readonly BackendUse[]): Iterable<Refusal> {
  const named = new Set<string>();
  for (const { backends, canary, namespace } of uses.some(({ backend }) => backend.stated) ? intents.routes : []) {
    for (const side of [backends, canary ? [{ backend: canary.backend, weight: 1 }] : []]) {
      const backend = namedBackend(side, namespace);
      if (backend) named.add(backendKey(backend));
    }
  }
  for (const { scope, backend } of uses) {
    const key = backendKey(backend);
    if (backend.target.kind === 'host') {
      yield {
        scope,
        prop: 'backend',
        why: `an Ingress reaches only Services, not ${key}`,
        wayOut: 'put a Service in front of it',
      };
    } else if (backend.stated?.healthCheck) {
      yield {
        scope,
        prop: 'healthCheck',
        why: 'no annotation sets one',
        wayOut: 'give the pods a readiness probe instead',
      };
    } else if (backend.stated && !named.has(key)) {
      yield {
        scope,
        prop: `the options of the backend ${key}`,
        why: "they reach only a Service that is some route's main backend, in that route's namespace",
        wayOut: 'remove them, or give the Service a route of its own as well',
      };
    }
  }
}
