import { isDeepStrictEqual } from 'node:util';
import type { Cluster } from '../../../../manifests/cluster';
import type { Place } from '../../../../manifests/resource';
import type { Infer } from '../../../../manifests/schema';
import { entryOf } from '../../../../proxy/collections';
import { Router } from '../../../../proxy/router';
import { LIMIT_COUNT } from '../../resources/plugins/limit-count';
import type { DataPlaneConfig, PluginEntry, Plugins, PluginSite, RouteConfig } from './config';
import type { Consumers } from './consumers';
import { DATA_PLANE_FINDINGS } from './findings';
import { ParsedPlugin, parsePlugin } from './plugin-entries';
import type { Candidate } from './routes';

/** Mistakes that show only when a gateway's routes, plugins and consumers are seen together. */
export function reportTraps(config: DataPlaneConfig, candidates: readonly Candidate[], consumers: Consumers, cluster: Cluster) {
  const report: Reporter = (code, place, message) => cluster.report(DATA_PLANE_FINDINGS[code], place, message);
  const running = ({ plugins }: { plugins: Plugins }, site: PluginSite) =>
    [...plugins.values()].flatMap((entry) => parsePlugin(entry, site, cluster) ?? []).filter(({ behaviour }) => behaviour);

  const globals = running({ plugins: config.globalPlugins }, 'global');
  const ofRoutes = config.routes.map((route) => running(route, 'route'));
  const ofConsumers = consumers.all.flatMap((consumer) => running(consumer, 'consumer'));

  config.routes.forEach((route) => reportPaths(route, report));
  reportAccess({ globals, ofRoutes, ofConsumers }, consumers, report);
  reportGroups([...globals, ...ofRoutes.flat(), ...ofConsumers], report);
  if (!named(globals, 'cors')) reportPreflights(candidates, report);
}

type Reporter = (code: keyof typeof DATA_PLANE_FINDINGS, place: Place, message: string) => void;

interface Running {
  readonly globals: readonly ParsedPlugin[];
  readonly ofRoutes: readonly (readonly ParsedPlugin[])[];
  readonly ofConsumers: readonly ParsedPlugin[];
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

const PATH_TRAPS: readonly (readonly [RegExp, string])[] = [
  [/^[^*]*(?:[\^[\]|\\{]|\.\*|\(\?|\.\+|\$$)/, 'regular expressions and {names} are plain text'],
  [/^[^*]*\/:/, 'a :name is plain text'],
  [/%[\da-f]{2}/i, 'an escape is compared with the decoded path'],
  [/(?:[^/]\*.|\*[^/]*\.)/, 'the text after the * in its segment is ignored'],
];

/** A plugin that is not simulated may identify or restrict callers too. */
const mayIdentify = ({ role }: ParsedPlugin) => role === 'authentication' || role === 'not-modelled';

function reportAccess({ globals, ofRoutes, ofConsumers }: Running, consumers: Consumers, report: Reporter): void {
  const restricts = (plugins: readonly ParsedPlugin[]) => named(plugins, 'consumer-restriction') ?? named(plugins, 'acl');
  const hasTiers = ofRoutes.some((plugins) => restricts(plugins));
  const isRestrictedElsewhere = restricts(globals) ?? restricts(ofConsumers);
  const lateRewrites = new Map(
    ofConsumers.filter(({ behaviour }) => behaviour!.rewrite).map((plugin) => [plugin.entry.name, plugin]),
  );

  for (const plugins of ofRoutes) {
    const restriction = named(plugins, 'consumer-restriction');
    if (![...globals, ...plugins].some(mayIdentify)) {
      const { type } = (restriction?.config ?? {}) as { type?: string };
      if (type === 'consumer_name') report('restriction-without-auth', restriction!.entry.place, 'no plugin identifies callers');
      continue;
    }
    for (const { entry, role } of plugins) {
      const holders = role === 'authentication' ? consumers.holdersOf(entry.name) : undefined;
      const isWide = holders && holders.count > 1 && (hasTiers || holders.namespaces.size > 1);
      if (isWide && !restricts(plugins) && !isRestrictedElsewhere) {
        report('any-consumer-admitted', entry.place, `${entry.name} admits all ${holders.count} credentials of the gateway`);
      }
      const shadowed = lateRewrites.get(entry.name)?.entry;
      if (shadowed) {
        report('consumer-plugin-skipped', entry.place, `${shadowed.place.object} also has ${entry.name}, which comes too late`);
      }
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
      report('limit-group-mismatch', entry.place, `the group ${group} has another config in ${first.entry.place.object}`);
    }
  }
}

function reportPreflights(candidates: readonly Candidate[], report: Reporter): void {
  const withCors = candidates.filter(({ route }) => route.chain.filters.some(({ role }) => role === 'cors'));
  const takesOptions = ({ config }: Candidate) => !config.methods?.length || config.methods.includes('OPTIONS');
  const preflights = new Router(withCors.filter(takesOptions).map(({ route }) => route));
  for (const { route, config } of withCors.filter((candidate) => !takesOptions(candidate))) {
    if (preflights.candidates(route.host, route.path.text).length > 0) continue;
    report('cors-preflight-not-routed', config.place, `${config.name} has cors, and its methods leave out OPTIONS`);
  }
}
