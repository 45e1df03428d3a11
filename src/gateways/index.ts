import { GATEWAY_API_READER } from './gateway-api/read/reader';
import { GatewayReader } from './reader';

export const READERS: readonly GatewayReader[] = [
  GATEWAY_API_READER,
];
