import { Cluster } from '../../../manifests/cluster';
import { Resource } from '../../../manifests/resource';
import { Filter } from '../../../proxy/filter';
import { Proxy } from '../../../proxy/proxy';
import { GatewayIdentity } from '../../gateway-api/read/attached';
import { Feature, FEATURES } from '../../gateway-api/read/features';
import { readGateways } from '../../gateway-api/read/gateways';

/** An ApigConfig's `gatewayAPI.local`. An empty name means all. */
interface GatewayApiWatch {
  readonly enable?: boolean;
  readonly watchNamespace?: string;
  readonly gatewayClass?: string;
}

/**
 * A proxy for each Gateway that an instance watches. `builtIn` is what the instance does to every request.
 * APIG has no conformance report, and its relative Higress ran the core tests only, so nothing optional is modelled.
 */
export function readGatewayApi(
  cluster: Cluster,
  watch: GatewayApiWatch = {},
  builtIn: readonly Filter[] = [],
): Proxy[] {
  if (!watch.enable) return [];
  const reads = ({ namespace }: Resource) => !watch.watchNamespace || namespace === watch.watchNamespace;
  const owns = ({ resource, isExternal }: GatewayIdentity) =>
    reads(resource) &&
    (isExternal || !watch.gatewayClass || resource.body.spec.gatewayClassName === watch.gatewayClass);
  const dialect = { name: 'APIG', lacks: Object.keys(FEATURES) as Feature[], builtIn };
  return readGateways(cluster, { owns, reads }, () => dialect);
}
