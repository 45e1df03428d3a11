import type { Cluster } from '../../../../manifests/cluster';
import { waiverOf } from '../../../../manifests/findings';
import { anything, FieldPath, Schema } from '../../../../manifests/schema';
import { didYouMean } from '../../../../manifests/spelling';
import { formatPath, isRecord, validate } from '../../../../manifests/validate';
import { entryOf } from '../../../../proxy/collections';
import type { FilterRole } from '../../../../proxy/filter';
import type { Condition } from '../../../../proxy/route';
import { PLUGIN_META } from '../../resources/plugins/common';
import { CUSTOM_PLUGIN, httpPlugins, Listing, streamPlugins } from '../plugins/catalogue';
import { Behaviour, PluginReader } from '../plugins/plugin';
import type { PluginEntry, PluginSite } from './config';
import type { ConfigReader } from './config-reader';
import type { RequestContext } from './context';
import { DATA_PLANE_FINDINGS } from './findings';

/** A plugin's config, checked and parsed. It knows no gateway, so all that use the entry share it. */
export interface ParsedPlugin {
  readonly entry: PluginEntry;
  readonly role: FilterRole;
  readonly priority: number;
  /** With its defaults. */
  readonly config: unknown;
  readonly errorResponse?: unknown;
  readonly onlyIf?: Condition;
  /** Absent for a plugin that is disabled, and for a credential. */
  readonly behaviour?: Behaviour;
  /** Values that cannot be seen or evaluated bear on it. */
  readonly doubt?: string;
}

const REFERENCE = /^\$(?:secret|env):\/\//i;
/** Where Redis is and how to log in to it make no difference to a request. */
const STORE_FIELD = /^(?:redis|sentinel)_/;

const parsed = new WeakMap<PluginEntry, Map<PluginSite, ParsedPlugin | false>>();
const unremarkable = new WeakMap<Cluster, Map<string, ParsedPlugin>>();

/** Whether APISIX takes the plugin's name and config. If not, the reasons have been reported, once for each entry. */
export function acceptsPlugin(entry: PluginEntry, site: PluginSite, cluster: Cluster): boolean {
  return parsePlugin(entry, site, cluster) !== undefined;
}

/** Undefined for an entry that APISIX refuses. */
export function parsePlugin(entry: PluginEntry, site: PluginSite, cluster: Cluster): ParsedPlugin | undefined {
  const bySite = entryOf(parsed, entry, () => new Map<PluginSite, ParsedPlugin | false>());
  return entryOf(bySite, site, () => parseOnce(entry, site, cluster) ?? false) || undefined;
}

/** Many routes repeat one config. If there is nothing to say about it, it is parsed once. They still count apart. */
function parseOnce(entry: PluginEntry, site: PluginSite, cluster: Cluster): ParsedPlugin | undefined {
  const listing = listingOf(entry, site, cluster);
  if (!listing) return undefined;
  const reader = new PluginReader(entry, site, cluster);
  if (site !== 'route' || !listing.plugin || entry.unseenSecret) return parse(entry, listing, reader);

  const known = entryOf(unremarkable, cluster, () => new Map<string, ParsedPlugin>());
  const key = entry.name + JSON.stringify(entry.config);
  if (known.has(key)) return { ...known.get(key)!, entry };
  const plugin = parse(entry, listing, reader);
  if (plugin && reader.remarks.length === 0 && !reader.hasGivenPlace) known.set(key, plugin);
  return plugin;
}

function parse(entry: PluginEntry, listing: Listing, reader: PluginReader): ParsedPlugin | undefined {
  const { plugin } = listing;
  const { site, cluster } = reader;
  const meta = checked(PLUGIN_META, entry.config._meta, entry, reader, ['_meta']) ?? {};
  const base = { entry, role: plugin?.role ?? listing.role, priority: meta.priority ?? listing.priority };
  const isCredential = site === 'consumer' && listing.isCredential;
  // APISIX does not check the config of a plugin that is disabled.
  if (meta.disable && !isCredential) return { ...base, config: undefined };

  const schema = (isCredential ? plugin?.credential?.schema : plugin?.schema) ?? anything();
  const config = checked(schema, entry.config, entry, reader, []);
  const isWhole = config !== undefined;
  const doubt = doubtAbout(entry, meta.pre_function, isWhole);
  if (doubt) reader.doubt(doubt);

  let behaviour: Behaviour | undefined;
  if (isCredential) {
    const flaw = isWhole && plugin?.credential?.whyUnusable?.(config);
    if (flaw) reader.warn('unusable-credential', flaw);
  } else if (plugin) {
    behaviour = isWhole ? plugin.read(config, reader) : { rewrite: () => undefined };
  } else {
    behaviour = standIn(entry, listing, reader);
  }
  const onlyIf = meta.filter && reader.condition(meta.filter, '_meta', 'filter');
  const result = { ...base, config, errorResponse: meta.error_response, onlyIf, behaviour, doubt };
  return reportAll(entry, reader, cluster) ? result : undefined;
}

/** Reports a name that a default APISIX does not have, unless the finding is waived for one that was added. */
function listingOf({ name, place }: PluginEntry, site: PluginSite, cluster: Cluster): Listing | undefined {
  const catalogue = site === 'stream' ? streamPlugins() : httpPlugins();
  const listing = catalogue.get(name);
  if (listing && !listing.isOff) return listing;

  const what = site === 'stream' ? 'stream plugin' : 'plugin';
  const message = listing
    ? `the ${what} ${name} is switched off in APISIX as shipped`
    : `APISIX has no ${what} ${JSON.stringify(name)}.${didYouMean(name, catalogue.keys())}`;
  const kind = DATA_PLANE_FINDINGS['unknown-plugin'];
  cluster.report(kind, place, message);
  return waiverOf({ kind, place, message }) ? (listing ?? CUSTOM_PLUGIN) : undefined;
}

/** The value with its defaults. Undefined if it is invalid, or if values that cannot be seen may make it valid. */
function checked<T>(schema: Schema<T>, given: unknown, entry: PluginEntry, reader: PluginReader, at: FieldPath) {
  const { value, problems } = validate(schema, given, { path: at, confidential: entry.confidential });
  let isValid = true;
  for (const { kind, path, message } of problems) {
    // Only `_meta` is closed to other fields.
    if (kind === 'unknown-field' && path[0] !== '_meta') {
      reader.warn('unknown-plugin-field', `${entry.name}: ${formatPath(path)} ${message}`, ...path);
      continue;
    }
    isValid = false;
    if (!mayYetBeRight(entry, path)) reader.refuse(message, ...path);
  }
  return isValid ? value : undefined;
}

/** Whether a fault may be mended by what a Secret adds, or by what a reference stands for. */
function mayYetBeRight({ config, unseenSecret }: PluginEntry, path: FieldPath): boolean {
  const value = path.reduce<unknown>((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], config);
  return holdsReference(value) || (unseenSecret !== undefined && (value === undefined || isRecord(value)));
}

function holdsReference(value: unknown): boolean {
  if (typeof value === 'string') return REFERENCE.test(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsReference);
}

function doubtAbout({ name, config, unseenSecret }: PluginEntry, lua: string | undefined, isWhole: boolean) {
  if (unseenSecret) return `${name} with the unseen values of Secret ${unseenSecret}`;
  if (lua) return `the Lua in the pre_function of ${name}`;
  const bearing = Object.keys(config).filter((field) => !isWhole || !STORE_FIELD.test(field));
  const refers = bearing.some((field) => holdsReference(config[field]));
  return refers ? `${name} with a $secret:// or $env:// value` : undefined;
}

/** For a plugin that is not simulated: each request that reaches one of its phases is `notModelled`. */
function standIn({ name, place }: PluginEntry, { phases }: Listing, reader: PluginReader): Behaviour {
  if (phases.length > 0) reader.doubt(`the plugin ${name}`);
  const report = ({ exchange }: RequestContext) => exchange.cannotModel(`the plugin ${name} (${place.object})`);
  return Object.fromEntries(phases.map((phase) => [phase, report]));
}

/** True if APISIX takes the config. */
function reportAll({ name, place }: PluginEntry, { refusals, remarks }: ConfigReader, cluster: Cluster): boolean {
  for (const { path, message } of refusals) {
    const subject = path.length > 0 ? `${name}: ${formatPath(path)}` : name;
    cluster.report(DATA_PLANE_FINDINGS['invalid-plugin-config'], place.at(...path), `${subject} ${message}`);
  }
  for (const { kind, path, message } of remarks) cluster.report(kind, place.at(...path), message);
  return refusals.length === 0;
}
