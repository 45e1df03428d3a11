export { ApiProduct, type ApiProductProps } from './api-product';
export { ApiTier, Approval, type Operation, type TierConsumerOptions, type TierOptions } from './api-tier';
export { Authentication, type BasicAuthenticationOptions } from './authentication';
export {
  Backend,
  type BackendOptions,
  BackendProtocol,
  type NamedBackendOptions,
  type ServiceBackendOptions,
} from './backend';
export { Balancing, type StickyCookieOptions } from './balancing';
export { CanaryRoute, type CanaryRouteProps, CanaryStage } from './canary-route';
export { Consumer, type ConsumerProps } from './consumer';
export type { Cors } from './cors';
export { Credential, type LdapDirectory } from './credential';
export type { IExtension } from './extension';
export { Gateway } from './gateway';
export type { HeaderEdits } from './header-edits';
export type { HealthCheck } from './health-check';
export { type HostOptions, TlsVersion } from './host';
export { IpRule } from './ip-rule';
export { type ConcurrencyLimit, LimitKey, type LimitOptions, type LimitRefusal, type RateLimit } from './limit';
export { Match } from './match';
export type { AttachmentProps } from './owned';
export { PathMatch } from './path-match';
export type { HttpProps, Mirror } from './policies';
export { Rate } from './rate';
export { RateLimitedService, type RateLimitedServiceProps } from './rate-limited-service';
export type { Redirect } from './redirect';
export type { Retries } from './retries';
export { Route, type RouteProps, type WeightedBackend } from './route';
export type { RouteBaseProps, RouteOptions } from './route-base';
export { StreamProtocol, StreamRoute, type StreamRouteProps } from './stream-route';
