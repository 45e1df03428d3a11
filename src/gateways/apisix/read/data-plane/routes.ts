import type { Cluster } from '../../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../../manifests/findings';
import type { Place } from '../../../../manifests/resource';
import { formatPath } from '../../../../manifests/validate';
import { CidrSet } from '../../../../proxy/cidr';
import { clientIn, joinConditions, methodIn } from '../../../../proxy/conditions';
import type { Exchange } from '../../../../proxy/exchange';
import { Filter, notModelledFilter } from '../../../../proxy/filter';
import type { Pcre } from '../../../../proxy/pcre';
import { ANY_HOST, ANY_PATH, Condition, Route } from '../../../../proxy/route';
import { SharedParts } from '../../../../proxy/shared-parts';
import type { Upstream } from '../../../../proxy/upstream';
import type { RouteConfig, StreamRouteConfig, Timeouts } from './config';
import { ConfigReader } from './config-reader';
import { parseExpressions } from './expressions';
import { DATA_PLANE_FINDINGS } from './findings';
import { parsePath, RoutePath } from './paths';
import { WEBSOCKET } from './proxying';
import type { Pipeline, RoutePipeline } from './pipeline';
import { NO_UPSTREAM, Upstreams, weighted } from './upstreams';

export interface ApisixRoute extends Route, RoutePath {
  readonly serviceName?: string;
  readonly websocket?: boolean;
  readonly timeout?: Timeouts;
  /** Its first backend, which a traffic-split falls back to. */
  readonly ownUpstream: Upstream;
  /** Absent on layer 4. */
  readonly pipeline?: RoutePipeline;
}

/** One host and one path of a route, with what ranks it among the others. */
export interface Candidate {
  readonly route: ApisixRoute;
  readonly config: RouteConfig;
  readonly writtenPath: string;
  readonly isHostless: boolean;
}

/** The order of the routes of one host. Of equals, the one that was loaded first is tried first. */
export function byPrecedence(a: Candidate, b: Candidate): number {
  const isExact = ({ route }: Candidate) => Number(route.path.kind === 'exact');
  return (
    Number(a.isHostless) - Number(b.isHostless) ||
    isExact(b) - isExact(a) ||
    b.route.path.text.length - a.route.path.text.length ||
    (b.config.priority ?? 0) - (a.config.priority ?? 0) ||
    b.writtenPath.length - a.writtenPath.length
  );
}

const parsedVars = new WeakMap<readonly unknown[], readonly Condition[] | undefined>();

/** Whether APISIX takes a route's `vars`. If not, the reasons have been reported. */
export function acceptsVars(route: RouteConfig, cluster: Cluster): boolean {
  return conditionsOfVars(route, cluster) !== undefined;
}

function conditionsOfVars({ vars, place }: RouteConfig, cluster: Cluster): readonly Condition[] | undefined {
  if (!vars?.length) return [];
  if (parsedVars.has(vars)) return parsedVars.get(vars);
  const reader = new ConfigReader();
  const conditions = parseExpressions(vars, reader, ['vars']);
  for (const { path, message } of reader.refusals) {
    cluster.report(DATA_PLANE_FINDINGS['invalid-route-vars'], place, `${formatPath(path)} ${message}`);
  }
  for (const { kind, message } of reader.remarks) cluster.report(kind, place, message);
  parsedVars.set(vars, reader.refusals.length === 0 ? conditions : undefined);
  return parsedVars.get(vars);
}

/** Holds for every request that gets as far, and makes it `notModelled`. */
function undecided(what: string, place: Place, cluster: Cluster): Condition {
  cluster.report(COMMON_FINDINGS['not-modelled'], place, `${what} is not modelled`);
  const holds = (exchange: Exchange) => {
    exchange.cannotModel(`${what} (${place.object})`);
    return true;
  };
  return { description: what, holds, probes: () => [] };
}

type AnyRouteConfig = RouteConfig | StreamRouteConfig;

function standIns({ notModelled = [], place }: AnyRouteConfig): Filter[] {
  return notModelled.map((what) => notModelledFilter(what, what, place));
}

/** Builds the routes of one gateway. */
export class Routes {
  private readonly parts = new SharedParts();
  private readonly upstreams: Upstreams;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly cluster: Cluster,
  ) {
    this.upstreams = new Upstreams(cluster);
  }

  public candidatesOf(config: RouteConfig): Candidate[] {
    const { name, serviceName, place, hosts, methods, remoteAddrs, websocket, timeout } = config;
    const vars = conditionsOfVars(config, this.cluster);
    if (!vars) return [];
    const conditions = [
      ...(methods?.length ? [methodIn(methods)] : []),
      ...(remoteAddrs?.length ? [clientIn(new CidrSet(remoteAddrs))] : []),
      ...vars,
      ...(config.filterFunc ? [undecided('the Lua in filter_func', place, this.cluster)] : []),
    ];
    const pipeline = this.pipeline.forRoute(config.plugins, [...standIns(config), ...(websocket ? [WEBSOCKET] : [])]);
    const { ownUpstream, destinations } = this.destinationsOf(config, timeout);
    const isHostless = hosts.length === 0;

    return [...new Set(config.paths)].flatMap((writtenPath) => {
      const { path, parameterOf } = parsePath(writtenPath);
      const isUnsure = (path.pattern as Pcre | undefined)?.fault?.kind === 'unsupported';
      const onPath = isUnsure ? [undecided(`the path ${writtenPath}`, place, this.cluster)] : [];
      return [...new Set(isHostless ? [ANY_HOST] : hosts.map((host) => host.toLowerCase()))].map((host) => {
        const route: ApisixRoute = {
          name,
          origin: place,
          host,
          path: isUnsure ? { ...path, pattern: undefined } : path,
          conditions: joinConditions(conditions, onPath),
          chain: pipeline.chain,
          destinations,
          parameterOf,
          serviceName,
          websocket,
          timeout,
          ownUpstream,
          pipeline,
        };
        return { route, config, writtenPath, isHostless };
      });
    });
  }

  public streamRouteOf(config: StreamRouteConfig): ApisixRoute {
    const { name, place, sni } = config;
    return {
      name,
      origin: place,
      host: sni?.toLowerCase() || ANY_HOST,
      path: ANY_PATH,
      conditions: [],
      chain: this.pipeline.forStream(config.plugins, standIns(config)),
      ...this.destinationsOf(config),
    };
  }

  private destinationsOf({ backends, plugins }: AnyRouteConfig, timeout?: Timeouts) {
    const all = backends.map(({ weight, upstream }) => ({ weight, upstream: this.upstreams.of(upstream, timeout) }));
    const ownUpstream = all[0]?.upstream ?? NO_UPSTREAM;
    const isSplit = all.length > 1 && !plugins.has('traffic-split');
    const options = isSplit ? weighted(all) : [{ weight: 1, upstream: ownUpstream }];
    return { ownUpstream, destinations: this.parts.destinations(options, 'cycle') };
  }
}
