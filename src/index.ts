export * as apisix from './gateways/apisix';
