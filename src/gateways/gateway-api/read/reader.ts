import { GatewayReader } from '../../reader';
import { FIRST_API_VERSION, GROUP } from '../resources/common';
import { Dialect } from './dialect';
import { GATEWAY_API_FINDINGS } from './findings';
import { readGateways } from './gateways';

const STANDARD: Dialect = { name: 'Gateway API' };

/** The standard with no vendor's behaviour. It serves every Gateway, whatever its class. */
export const GATEWAY_API_READER: GatewayReader = {
  name: 'gateway-api',
  findings: GATEWAY_API_FINDINGS,
  isStandard: true,
  callDefaults: { retries: 0 },
  recognises: (cluster) => cluster.hasGroup(GROUP) || cluster.hasGroup(FIRST_API_VERSION.split('/')[0]),
  read: (cluster) => readGateways(cluster, { owns: () => true }, () => STANDARD),
};
