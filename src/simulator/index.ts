export { type ApigSettings, EscapedSlashes } from '../gateways/apig/read/settings';
export type { ApigeeSettings, DeveloperApp } from '../gateways/apigee/read/settings';
export { type ApisixSettings, ListenerPortMatchMode } from '../gateways/apisix/read/settings';
export * from './api/expectation';
export * from './api/options';
export * from './api/request';
export * from './api/result';
export * from './simulator';
