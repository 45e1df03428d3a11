/**
 * APISIX's own checks of each resource. What it refuses is reported and left out, along with what depends on it.
 * Every check runs, even after one has failed, so that all faults are reported at once.
 */
import { Place } from '../../../manifests/resource';
import { acceptsPlugin, acceptsVars } from './data-plane';
import {
  ConsumerConfig, PluginEntry, PluginSite, RouteConfig, StreamRouteConfig, UpstreamConfig,
} from './data-plane/config';
import { httpPlugins, streamPlugins } from './plugins/catalogue';
import { Translation } from './translation';

const HOST = /^\*$|^\*?[\w.[\]:-]+$/;
const USERNAME = /^[\w-]+$/;
const HASHED_VARIABLES = [
  'uri', 'server_name', 'server_addr', 'request_uri', 'remote_port', 'remote_addr', 'query_string', 'host', 'hostname',
  'mqtt_client_id',
];
const KINDS_WITH_COPIED_LABELS = new Set(['ApisixRoute', 'ApisixUpstream', 'ApisixConsumer', 'Consumer']);

const all = (...verdicts: boolean[]) => verdicts.every(Boolean);

export function addRoute(translation: Translation, route: RouteConfig): void {
  const hasValidVars = acceptsVars(route, translation.cluster);
  if (!hasValidVars) translation.refusal ??= route.place;
  const isAccepted = all(
    hasValidVars,
    acceptsLabels(translation, route.place),
    acceptsPlugins(translation, route.plugins.values(), 'route'),
    ...route.hosts.map((host) => acceptsHost(translation, route.place, host)),
    ...[route.paths, route.methods, route.remoteAddrs].map((items) => areDistinct(translation, route.place, items)),
    ...route.backends.map(({ upstream }) => acceptsUpstream(translation, upstream)),
  );
  if (isAccepted) translation.routes.push(route);
}

export function addStreamRoute(translation: Translation, route: StreamRouteConfig): void {
  const isAccepted = all(
    acceptsPlugins(translation, route.plugins.values(), 'stream'),
    route.sni === undefined || acceptsHost(translation, route.place, route.sni),
    ...route.backends.map(({ upstream }) => acceptsUpstream(translation, upstream)),
  );
  if (isAccepted) translation.streamRoutes.push(route);
}

export function addConsumer(translation: Translation, consumer: ConsumerConfig): void {
  const { name, place } = consumer;
  const credentials = consumer.credentials.filter((each) => acceptsPlugins(translation, [each], 'consumer'));
  const isAccepted = all(
    USERNAME.test(name) || translation.refuse(place.resource.at('metadata', 'name'), `the username ${name} has a dot`),
    acceptsLabels(translation, place),
    acceptsPlugins(translation, consumer.plugins.values(), 'consumer'),
  );
  if (isAccepted) translation.consumers.push({ ...consumer, credentials });
}

export function addGlobalPlugins(translation: Translation, entries: Iterable<PluginEntry>): void {
  for (const entry of entries) {
    if (acceptsPlugins(translation, [entry], 'global')) translation.globalPlugins.push(entry);
  }
}

export function acceptsPlugins(translation: Translation, entries: Iterable<PluginEntry>, site: PluginSite): boolean {
  const refused = [...entries].filter((entry) => !acceptsPlugin(entry, site, translation.cluster));
  // In standalone mode an unknown plugin passes the check of the whole document.
  const catalogue = site === 'stream' ? streamPlugins : httpPlugins;
  translation.refusal ??= refused.find(({ name }) => catalogue().has(name) && !catalogue().get(name)!.isOff)?.place;
  return refused.length === 0;
}

export function acceptsUpstream(translation: Translation, upstream: UpstreamConfig): boolean {
  const { place, passHost, upstreamHost } = upstream;
  const lacksHost = passHost === 'rewrite' && !upstreamHost;
  const keyFault = upstream.type === 'chash' ? hashKeyFault(upstream) : undefined;
  return all(
    !lacksHost || translation.refuse(place.at('passHost'), 'passHost: rewrite needs an upstreamHost'),
    !upstreamHost || acceptsHost(translation, place.at('upstreamHost'), upstreamHost),
    !keyFault || translation.refuse(place.at('loadbalancer'), keyFault),
    place.resource.kind !== 'ApisixUpstream' || acceptsLabels(translation, place),
  );
}

function hashKeyFault({ hashOn = 'vars', key }: UpstreamConfig): string | undefined {
  if (hashOn === 'consumer') return undefined;
  if (!key) return 'chash needs a key';
  if (hashOn === 'vars_combinations') return undefined;
  if (hashOn !== 'vars') return /^[\w-]+$/.test(key) ? undefined : `"${key}" is not the name of a ${hashOn}`;
  if (HASHED_VARIABLES.includes(key) || /^arg_[\w-]+$/.test(key)) return undefined;
  return `hashOn: vars cannot hash "${key}", only arg_NAME, ${HASHED_VARIABLES.join(', ')}`;
}

function acceptsHost(translation: Translation, place: Place, host: string): boolean {
  return HOST.test(host) || translation.refuse(place, `"${host}" is not a host name`);
}

function acceptsLabels(translation: Translation, { resource }: Place): boolean {
  if (!KINDS_WITH_COPIED_LABELS.has(resource.kind)) return true;
  const empty = Object.keys(resource.labels).find((key) => resource.labels[key] === '');
  if (empty === undefined) return true;
  const message = `the label ${empty} is copied into APISIX, which takes no empty value`;
  return translation.refuse(resource.at('metadata', 'labels', empty), message);
}

function areDistinct(translation: Translation, place: Place, items: readonly string[] = []): boolean {
  if (new Set(items).size === items.length) return true;
  const sorted = [...items].sort();
  return translation.refuse(place, `the match lists ${sorted.find((item, index) => item === sorted[index + 1])} twice`);
}
