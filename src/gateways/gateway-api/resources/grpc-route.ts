import { defineKind } from '../../../manifests/kind';
import { Resource } from '../../../manifests/resource';
import { Infer, list, object, required, string, withRule } from '../../../manifests/schema';
import { backendFields, GROUP, parentRefs, weight, withServicePort } from './common';
import { grpcFilters } from './filters';
import {
  headerMatches,
  hostnames,
  matchType,
  ROUTE_LIMITS,
  ruleName,
  sessionPersistence,
  withMatchLimit,
} from './http-route';

const SERVICE_NAME = /^\.?[a-z_]\w*(\.[a-z_]\w*)*$/i;
const METHOD_NAME = /^[a-z_]\w*$/i;

const anyMethod = withRule(
  object({ type: matchType, service: string({ maxLength: 1024 }), method: string({ maxLength: 1024 }) }),
  'needs a service or a method',
  (match) => match.service !== undefined || match.method !== undefined,
);

const methodMatch = withRule(
  anyMethod,
  'an Exact match needs names such as package.Service and Method',
  ({ type, service = 'any', method = 'any' }) =>
    type !== 'Exact' || (SERVICE_NAME.test(service) && METHOD_NAME.test(method)),
);

const match = object({ method: methodMatch, headers: headerMatches });

const rule = object({
  name: ruleName,
  matches: list(match, { maxItems: ROUTE_LIMITS.matchesPerRule }),
  filters: grpcFilters,
  backendRefs: list(withServicePort(object({ ...backendFields, weight, filters: grpcFilters })), { maxItems: 16 }),
  sessionPersistence,
});

const rules = withMatchLimit(list(rule, { maxItems: ROUTE_LIMITS.rules }));

export const GRPC_ROUTE = defineKind({
  group: GROUP,
  kind: 'GRPCRoute',
  versions: ['v1'],
  removed: [`${GROUP}/v1alpha2`],
  description: "Leads gRPC calls from a Gateway's listeners to backends.",
  body: object({ spec: required(object({ parentRefs, hostnames, rules })) }),
});

export type GrpcRoute = Resource<Infer<typeof GRPC_ROUTE.body>>;
export type GrpcMatch = Infer<typeof match>;
