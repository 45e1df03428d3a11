import { APIG_READER } from './apig/read/reader';
import { APIGEE_READER } from './apigee/read/reader';
import { APISIX_READER } from './apisix/read/reader';
import { GATEWAY_API_READER } from './gateway-api/read/reader';
import { GatewayReader } from './reader';

export const READERS: readonly GatewayReader[] = [
  APIG_READER,
  APISIX_READER,
  APIGEE_READER,
  GATEWAY_API_READER,
];
