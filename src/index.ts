export * from './constructs';
export { type SynthCheckOptions, SynthChecks } from './analysis/synth-checks';
export * as apisix from './gateways/apisix';
export * as apigee from './gateways/apigee';
export * from './simulator';
export * from './analysis/check/check';
export * from './analysis/check/finding';
export * as gatewayapi from './gateways/gateway-api';
export * as apig from './gateways/apig';
