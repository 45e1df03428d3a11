import { defineKind } from '../../../manifests/kind';
import {
  anything, Infer, integer, list, object, required, string, withDefault, withRule,
} from '../../../manifests/schema';
import { plugin, policyTarget, policyTargets, V1ALPHA1 } from './common';
import { healthCheck, timeoutThreshold } from './health-check';
import { loadBalancer, passHost, retries, scheme, UPSTREAM_HOST } from './upstream-fields';

const HOSTNAME = /^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;

function seconds(description: string) {
  return withDefault(string({ pattern: /^[0-9]+s$/, description }), '60s');
}

const timeout = object(
  {
    connect: seconds('Time to open the connection, such as `5s`.'),
    send: seconds('Longest pause while the request is sent.'),
    read: seconds('Longest pause while the response is read.'),
  },
  { title: 'BackendTimeout', description: 'Timeouts, in whole seconds from 1s.' },
);

const serviceTarget = withRule(
  policyTarget,
  'must be a Service, with an empty group',
  ({ group, kind }) => group === '' && kind === 'Service',
);

const backendSpec = object(
  {
    targetRefs: required(policyTargets('The Services, or single ports of them.', serviceTarget)),
    scheme: withDefault(scheme, 'http'),
    loadbalancer: withRule(
      loadBalancer,
      'can have a key only with type chash',
      ({ type, key }) => key === undefined || type === 'chash',
    ),
    retries,
    timeout,
    passHost: withDefault(passHost, 'pass'),
    upstreamHost: string({ minLength: 1, maxLength: 253, pattern: HOSTNAME, description: UPSTREAM_HOST }),
    healthCheck: healthCheck('Backend', string("The probe's timeout, such as `5s`."), { timeouts: timeoutThreshold }),
  },
  'The Services, and how to call them.',
);

export const BACKEND_TRAFFIC_POLICY = defineKind({
  ...V1ALPHA1,
  kind: 'BackendTrafficPolicy',
  description: 'How Ingresses and Gateway API routes call a Service. ApisixRoutes never read it.',
  body: object({ spec: backendSpec }),
});

export const HTTP_ROUTE_POLICY = defineKind({
  ...V1ALPHA1,
  kind: 'HTTPRoutePolicy',
  description: 'More match conditions, and a priority, for HTTPRoutes and Ingresses.',
  body: object({
    spec: object(
      {
        targetRefs: required(policyTargets('The HTTPRoutes, single rules of them, or Ingresses.')),
        priority: integer("Replaces an HTTPRoute's computed priority, which is far larger. Without it, 0."),
        vars: list(anything(), 'APISIX expressions that must all hold, made of strings and lists only.'),
      },
      'The routes and their conditions.',
    ),
  }),
});

const streamTargets = withRule(
  policyTargets('The TCPRoutes, UDPRoutes or TLSRoutes. One with a `sectionName` is ignored.'),
  'must all be TCPRoutes, UDPRoutes or TLSRoutes of the group gateway.networking.k8s.io',
  (targets) =>
    targets.every(({ group, kind }) => group === 'gateway.networking.k8s.io' && /^(TCP|UDP|TLS)Route$/.test(kind)),
);

export const L4_ROUTE_POLICY = defineKind({
  ...V1ALPHA1,
  kind: 'L4RoutePolicy',
  description: 'Stream plugins for TCPRoutes, UDPRoutes and TLSRoutes. Only the oldest policy of a route counts.',
  body: object({
    spec: object(
      { targetRefs: required(streamTargets), plugins: list(plugin, 'Stream plugins, such as `ip-restriction`.') },
      'The routes and their plugins.',
    ),
  }),
});

export type BackendPolicySpec = Infer<typeof backendSpec>;
export type PolicyTarget = Infer<typeof policyTarget>;
