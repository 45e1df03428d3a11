export * from './constructs';
export { type SynthCheckOptions, SynthChecks } from './analysis/synth-checks';
export * as apisix from './gateways/apisix';
export * as apigee from './gateways/apigee';
export * from './simulator';
export * from './analysis/check/check';
export * from './analysis/check/finding';
export * as gatewayapi from './gateways/gateway-api';
export * as apig from './gateways/apig';
export { type Change, ChangeKind, type Difference, type Replay, type ReplayStep } from './analysis/diff/change';
export * from './analysis/diff/diff';
export { ApigeeGateway } from './gateways/apigee/gateway';
export * from './gateways/apigee/gateway-props';
export * from './gateways/apigee/policies';
export { ApisixPlugin } from './gateways/apisix/plugin';
export * from './gateways/apig/gateway';
export {
  type ApigAccessLogs,
  type ApigAdoption,
  type ApigGatewayApiWatch,
  type ApigInstanceOptions,
  ApigNetworkType,
  ApigSecurityGroupType,
  ApigSize,
  ApigTracer,
  type ApigTracing,
} from './gateways/apig/emit/instance';
export {
  ApigBackendExtension,
  type ApigBackendExtensionProps,
  type ApigFallback,
  ApigHostExtension,
  type ApigHostExtensionProps,
  ApigRouteExtension,
  type ApigRouteExtensionProps,
  ApigSubset,
} from './gateways/apig/emit/options';
export * from './gateways/apisix/gateway';
