import { isIP } from 'node:net';
import { defineKind } from '../../../manifests/kind';
import { Resource } from '../../../manifests/resource';
import { Infer, list, object, required, withRule } from '../../../manifests/schema';
import { backendFields, FIRST_API_VERSION, GROUP, hostname, parentRefs, weight, withServicePort } from './common';
import { ruleName } from './http-route';

const backendRefs = list(withServicePort(object({ ...backendFields, weight })), { minItems: 1, maxItems: 16 });
const rule = object({ name: ruleName, backendRefs: required(backendRefs) });
const rules = required(list(rule, { minItems: 1, maxItems: 1 }));

const hostnames = withRule(
  list(hostname('A name that clients send as SNI.'), { minItems: 1, maxItems: 1024 }),
  'cannot hold an IP address',
  (names) => !names.some(isIP),
);

const COMMON = { group: GROUP, versions: ['v1'], removed: [`${GROUP}/v1alpha2`, FIRST_API_VERSION] };
const body = object({ spec: required(object({ parentRefs, rules })) });

export const TCP_ROUTE = defineKind({ ...COMMON, kind: 'TCPRoute', description: 'Forwards TCP connections.', body });
export const UDP_ROUTE = defineKind({ ...COMMON, kind: 'UDPRoute', description: 'Forwards UDP datagrams.', body });

export const TLS_ROUTE = defineKind({
  ...COMMON,
  removed: [...COMMON.removed, `${GROUP}/v1alpha3`],
  kind: 'TLSRoute',
  description: 'Forwards TLS connections by their SNI.',
  body: object({ spec: required(object({ parentRefs, hostnames: required(hostnames), rules })) }),
});

/** A TCPRoute, a UDPRoute or, with hostnames, a TLSRoute. */
export type StreamRoute = Resource<{ readonly spec: Infer<typeof body>['spec'] & { hostnames?: readonly string[] } }>;
export type StreamRule = Infer<typeof rule>;
