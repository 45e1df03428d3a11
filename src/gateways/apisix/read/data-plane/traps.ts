import { isDeepStrictEqual } from 'node:util';
import type { Cluster } from '../../../../manifests/cluster';
import type { Place } from '../../../../manifests/resource';
import type { Infer } from '../../../../manifests/schema';
import { entryOf, groupBy } from '../../../../proxy/collections';
import { Router } from '../../../../proxy/router';
import { LIMIT_COUNT } from '../../resources/plugins/limit-count';
import type { DataPlaneConfig, PluginEntry, Plugins, PluginSite, RouteConfig } from './config';
import type { Consumers } from './consumers';
import { DATA_PLANE_FINDINGS } from './findings';
import { ParsedPlugin, parsePlugin } from './plugin-entries';
import type { Candidate } from './routes';

type Reporter = (code: keyof typeof DATA_PLANE_FINDINGS, place: Place, message: string) => void;

/** The plugins that run, wherever they are configured. */
interface Running {
  readonly globals: readonly ParsedPlugin[];
  readonly ofRoutes: readonly (readonly ParsedPlugin[])[];
  readonly ofConsumers: readonly ParsedPlugin[];
}

const PATH_TRAPS: readonly (readonly [RegExp, string])[] = [
  [/^[^*]*(?:[\^[\]|\\{]|\.\*|\(\?|\.\+|\$$)/, 'regular expressions and {names} are plain text'],
  [/^[^*]*\/:/, 'a :name is plain text'],
  [/%[\da-f]{2}/i, 'an escape is compared with the decoded path'],
  [/[^/]\*.|\*[^/*]*\./, 'the text after the * is ignored'],
];

/** Reports the mistakes that show only when a gateway's routes, plugins and consumers are seen together. */
export function reportTraps(
  config: DataPlaneConfig,
  candidates: readonly Candidate[],
  consumers: Consumers,
  cluster: Cluster,
): void {
  const report: Reporter = (code, place, message) => cluster.report(DATA_PLANE_FINDINGS[code], place, message);
  const runningOf = (plugins: Plugins, site: PluginSite) =>
    [...plugins.values()].flatMap((entry) => parsePlugin(entry, site, cluster) ?? []).filter((each) => each.behaviour);
  const running = {
    globals: runningOf(config.globalPlugins, 'global'),
    ofRoutes: config.routes.map(({ plugins }) => runningOf(plugins, 'route')),
    ofConsumers: consumers.all.flatMap(({ plugins }) => runningOf(plugins, 'consumer')),
  };

  config.routes.forEach((route) => reportPaths(route, report));
  reportRestrictions(running, consumers, report);
  reportLateRewrites(running, report);
  reportQuotaKeys(running, consumers, report);
  reportGroups([...running.globals, ...running.ofRoutes.flat(), ...running.ofConsumers], report);
  reportPreflights(candidates, report);
}

function named(plugins: readonly ParsedPlugin[], name: string): ParsedPlugin | undefined {
  return plugins.find(({ entry }) => entry.name === name);
}

function reportPaths({ paths, hosts, place }: RouteConfig, report: Reporter): void {
  for (const path of paths) {
    const [, trap] = PATH_TRAPS.find(([shape]) => shape.test(path)) ?? [];
    if (trap) report('path-taken-literally', place, `in ${path}, ${trap}`);
  }
  for (const host of hosts.filter((each) => /^[^[]*:\d+$/.test(each))) {
    report('host-with-port', place, `the host ${host} has a port`);
  }
}

const authenticates = ({ role }: ParsedPlugin) => role === 'authentication';

function restricts(plugins: readonly ParsedPlugin[]): boolean {
  return plugins.some(({ entry }) => entry.name === 'consumer-restriction' || entry.name === 'acl');
}

/** Consumers with different limits are on different plans, so some route is likely meant for only some of them. */
function allowanceOf({ plugins }: { readonly plugins: Plugins }): string {
  const [count, request] = ['limit-count', 'limit-req'].map((name) => plugins.get(name)?.config);
  return [count?.count, count?.time_window, request?.rate].join();
}

function reportRestrictions({ globals, ofRoutes, ofConsumers }: Running, consumers: Consumers, report: Reporter): void {
  const hasTiers = ofRoutes.some(restricts) || new Set(consumers.all.map(allowanceOf)).size > 1;
  const isRestrictedElsewhere = restricts(globals) || restricts(ofConsumers);
  for (const plugins of ofRoutes) {
    const restriction = named(plugins, 'consumer-restriction');
    const isByName = (restriction?.config as { type?: string } | undefined)?.type === 'consumer_name';
    // A plugin that is not simulated may identify callers too.
    if (isByName && ![...globals, ...plugins].some((each) => authenticates(each) || each.role === 'not-modelled')) {
      report('restriction-without-auth', restriction!.entry.place, 'no plugin identifies callers');
    }
    if (isRestrictedElsewhere || restricts(plugins)) continue;
    for (const { name, place } of plugins.filter(authenticates).map(({ entry }) => entry)) {
      const holders = consumers.holdersOf(name);
      if (holders && holders.count > 1 && (hasTiers || holders.namespaces.size > 1)) {
        report('any-consumer-admitted', place, `${name} admits all ${holders.count} credentials of the gateway`);
      }
    }
  }
}

function reportLateRewrites({ globals, ofRoutes, ofConsumers }: Running, report: Reporter): void {
  const late = groupBy(
    ofConsumers.filter(({ behaviour }) => behaviour!.rewrite),
    ({ entry }) => entry.name,
  );
  for (const plugins of ofRoutes.filter((each) => [...globals, ...each].some(authenticates))) {
    for (const { name, place } of plugins.map(({ entry }) => entry)) {
      const owner = late.get(name)?.[0].entry.place.object;
      if (owner) report('consumer-plugin-skipped', place, `${owner} also has ${name}, which comes too late`);
    }
  }
}

/** An anonymous consumer stands for many clients, so for it the default is right. */
function reportQuotaKeys({ globals, ofRoutes }: Running, consumers: Consumers, report: Reporter): void {
  const methods = [...globals, ...ofRoutes.flat()].filter(authenticates);
  const anonymous = new Set(methods.flatMap(({ behaviour }) => behaviour!.consumerNames ?? []).map(({ name }) => name));
  for (const { name, plugins } of consumers.all) {
    const { config, place } = plugins.get('limit-count') ?? {};
    if (config?.count && !config.key && config.key_type !== 'constant' && !anonymous.has(name)) {
      report('consumer-quota-by-address', place!, 'limit-count has no key, so it counts by remote_addr');
    }
  }
}

function reportGroups(plugins: readonly ParsedPlugin[], report: Reporter): void {
  const firstOfGroup = new Map<string, { entry: PluginEntry; fields: object }>();
  for (const { entry, config } of plugins.filter((plugin) => plugin.entry.name === 'limit-count')) {
    const { group, _meta, ...fields } = (config ?? {}) as Infer<typeof LIMIT_COUNT>;
    if (group === undefined) continue;
    const first = entryOf(firstOfGroup, group, () => ({ entry, fields }));
    if (!isDeepStrictEqual(first.fields, fields)) {
      const message = `the group ${group} has another config in ${first.entry.place.object}`;
      report('limit-group-mismatch', entry.place, message);
    }
  }
}

function reportPreflights(candidates: readonly Candidate[], report: Reporter): void {
  // A global cors also answers the preflights that match no route.
  const corsOf = ({ route }: Candidate) => route.chain.filters.find(({ role }) => role === 'cors');
  const withCors = candidates.filter((candidate) => corsOf(candidate)?.identify);
  const takesOptions = ({ config }: Candidate) => !config.methods?.length || config.methods.includes('OPTIONS');
  const preflights = new Router(
    withCors.filter(takesOptions).map(({ route }) => ({ ...route, path: { ...route.path, pattern: undefined } })),
  );
  for (const { route, config } of withCors.filter((candidate) => !takesOptions(candidate))) {
    if (preflights.candidates(route.host, route.path.text).length > 0) continue;
    report('cors-preflight-not-routed', config.place, `${config.name} has cors, and its methods leave out OPTIONS`);
  }
}
