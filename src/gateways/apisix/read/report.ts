import { Cluster } from '../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import { Place } from '../../../manifests/resource';
import { GATEWAY_API_FINDINGS } from '../../gateway-api/read/findings';
import { CONTROLLER_FINDINGS } from './findings';

const FINDINGS = { ...COMMON_FINDINGS, ...GATEWAY_API_FINDINGS, ...CONTROLLER_FINDINGS };

export type Code = keyof typeof FINDINGS;

export function report(cluster: Cluster, code: Code, place: Place, message: string): void {
  cluster.report(FINDINGS[code], place, message);
}
