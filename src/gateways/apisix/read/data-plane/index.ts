import type { Cluster } from '../../../../manifests/cluster';
import type { Proxy } from '../../../../proxy/proxy';
import type { DataPlaneConfig, PluginEntry, PluginSite, RouteConfig } from './config';

export { DATA_PLANE_FINDINGS } from './findings';

/** The gateway that holds this configuration, all of which APISIX accepts. Its traps are reported to the cluster. */
export declare function compileDataPlane(config: DataPlaneConfig, cluster: Cluster): Proxy;

/** Whether APISIX takes the plugin's name and config. If not, the reasons have been reported, once for each entry. */
export declare function acceptsPlugin(entry: PluginEntry, site: PluginSite, cluster: Cluster): boolean;

/** As `acceptsPlugin`, for a route's `vars`. */
export declare function acceptsVars(route: RouteConfig, cluster: Cluster): boolean;
