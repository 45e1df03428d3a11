export * as apisix from './gateways/apisix';
export * as apigee from './gateways/apigee';
