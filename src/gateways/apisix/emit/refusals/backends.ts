import { BackendProtocol, backendKey } from '../../../../constructs/backend';
import { Refusal } from '../../../../constructs/emitter';
import { BackendSettings } from '../../../../constructs/intent';
import { Intents } from '../../../../constructs/intents';
import { Called, retryCountOf, Upstreams } from '../upstreams';

type Reason = Omit<Refusal, 'scope'>;

export function* backendRefusals(intents: Intents, upstreams: Upstreams): Iterable<Refusal> {
  for (const ports of upstreams.called.values()) {
    for (const called of ports.values()) {
      const { scope } = called.callers[0];
      for (const reason of settingsReasons(intents.settingsOf(called.backend), ports.size)) yield { scope, ...reason };
      yield* callerRefusals(called);
    }
    if (ports.size > 1) yield* sharedRuleRefusals([...ports.values()]);
  }
}

function* settingsReasons(settings: BackendSettings, portCount: number): Iterable<Reason> {
  const { protocol, serverName, clientCertificate, balancing, extensions } = settings;
  if (protocol === BackendProtocol.HTTP2) {
    yield { prop: 'protocol', why: 'it speaks HTTP/2 to gRPC backends only', wayOut: 'use HTTP or GRPC' };
  }
  if (serverName) {
    yield {
      prop: 'serverName',
      why: 'it sends the Host header as the server name',
      wayOut: 'use replaceHost on the route',
    };
  }
  if (clientCertificate && portCount > 1) {
    const why = 'it has one certificate for all ports of a Service';
    yield { prop: 'clientCertificate', why, wayOut: 'give this port a Service of its own' };
  }
  if (balancing?.kind === 'random' || balancing?.kind === 'sticky-cookie') {
    const why = balancing.kind === 'random' ? 'it has no random balancer' : 'it sets no cookie of its own';
    yield { prop: 'balancing', why, wayOut: 'use round robin, or balance by client address or header' };
  }
  if (extensions?.some(({ vendor }) => vendor === 'APISIX')) {
    yield { prop: 'extensions', why: 'a backend has no plugins', wayOut: 'put the plugin on the route' };
  }
}

function* callerRefusals({ backend, callers }: Called): Iterable<Refusal> {
  const { target } = backend;
  for (const caller of callers) {
    const { scope } = caller;
    if (target.kind === 'service' && target.namespace !== caller.namespace) {
      const why = `a route in ${caller.namespace} cannot reach the Service ${backendKey(backend)}`;
      yield { scope, prop: 'backend', why, wayOut: 'keep a route and its Services in one namespace' };
    }
    if (target.kind === 'host' && 'protocol' in caller) {
      yield { scope, prop: 'backend', why: 'a stream needs a Service', wayOut: 'use an ExternalName Service' };
    }
    if (target.kind === 'host' && 'replaceHost' in caller && caller.replaceHost) {
      yield {
        scope,
        prop: 'replaceHost',
        why: 'an external host gets its own name',
        wayOut: 'use an ExternalName Service',
      };
    }
    if (retryCountOf(caller) !== retryCountOf(callers[0])) {
      const other = callers[0].scope.node.path;
      const why = `retries belong to the backend, and ${other} calls ${backendKey(backend)} with others`;
      yield { scope, prop: 'retries', why, wayOut: 'give both the same count' };
    }
  }
}

function* sharedRuleRefusals(ports: readonly Called[]): Iterable<Refusal> {
  const seen = new Set();
  for (const caller of ports.flatMap(({ callers }) => [...new Set(callers)])) {
    if (seen.has(caller)) {
      const why = `a route cannot split between two ports of the Service ${ports[0].backend.target.name}`;
      yield { scope: caller.scope, prop: 'backends', why, wayOut: 'give each port a Service of its own' };
    }
    seen.add(caller);
  }
}
