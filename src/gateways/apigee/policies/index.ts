export {
  AssignMessagePolicy,
  type GoogleAccessTokenOptions,
  type GoogleIdTokenOptions,
  type GoogleTokenOptions,
} from './assign-message';
export { JavascriptPolicy, type JavascriptPolicyProps } from './javascript';
export { KvmPolicy, type KvmPolicyProps, type KvmRead, KvmScope, type KvmWrite } from './kvm';
export { OasValidationPolicy, type OasValidationPolicyProps } from './oas-validation';
export { ApigeeFlow, type ApigeeFlowOptions, ApigeePolicy, ApigeePolicyKind, type ApigeePolicyOptions } from './policy';
export { ResponseCachePolicy, type ResponseCachePolicyProps } from './response-cache';
export { ServiceCalloutPolicy, type ServiceCalloutPolicyProps } from './service-callout';
export { SpikeArrestPolicy, type SpikeArrestPolicyProps } from './spike-arrest';
export { FlowValue } from './value';
