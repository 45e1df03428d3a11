import { Secret } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { isRecord, setField } from '../../../manifests/validate';
import { entryOf } from '../../../proxy/collections';
import { V1alpha1Plugin, V2Plugin } from '../resources/plugin-sets';
import { PluginEntry } from './data-plane/config';
import { Translation } from './translation';

type Config = PluginEntry['config'];

/** Finds the Secret of a plugin's `secretRef`. What a missing one costs depends on the kind of object. */
export type SecretLookup = (name: string, place: Place) => Secret | undefined;

/** Routes that share a plugin get the same entry, which is then parsed once. */
const plainEntries = new WeakMap<V1alpha1Plugin, PluginEntry>();

export function byName(entries: Iterable<PluginEntry>): Map<string, PluginEntry> {
  return new Map([...entries].map((entry) => [entry.name, entry]));
}

/** The enabled plugins of a v2 kind. `place` is the list's. */
export function v2Entries(
  translation: Translation,
  plugins: readonly V2Plugin[] = [],
  place: Place,
  lookUp: SecretLookup = (name, at) => translation.requiredSecret(translation.resource.namespace, name, at),
): PluginEntry[] {
  const entries = plugins.flatMap((plugin, index) => {
    if (!plugin.enable) return [];
    const entry = plainEntry(translation, plugin, place.at(index));
    if (!entry) translation.isDropped = true;
    const secret = plugin.secretRef ? lookUp(plugin.secretRef, place.at(index, 'secretRef')) : undefined;
    return entry ? [secret ? withSecret(entry, secret) : entry] : [];
  });
  return withRepeatsReported(translation, entries);
}

/** The plugins of a v1alpha1 kind. One whose config is no map is skipped. */
export function v1alpha1Entries(
  translation: Translation,
  plugins: readonly V1alpha1Plugin[] = [],
  place: Place,
): PluginEntry[] {
  const entries = plugins.flatMap((plugin, index) => plainEntry(translation, plugin, place.at(index)) ?? []);
  return withRepeatsReported(translation, entries);
}

export function plainEntry(translation: Translation, plugin: V1alpha1Plugin, place: Place): PluginEntry | undefined {
  const config = plugin.config ?? {};
  if (!isRecord(config)) {
    translation.report('plugin-config-not-a-map', place.at('config'), `the config of ${plugin.name} is not a map`);
    return undefined;
  }
  return entryOf(plainEntries, plugin, () => ({ name: plugin.name, config, place: place.at('config') }));
}

export function withRepeatsReported(translation: Translation, entries: PluginEntry[]): PluginEntry[] {
  const last = byName(entries);
  for (const entry of entries.filter((each) => last.get(each.name) !== each)) {
    translation.report('plugin-replaced', entry.place, `a later entry of the same list is ${entry.name} too`);
  }
  return entries;
}

/** Without the fields that Go's `omitempty` leaves out. */
export function withoutEmpty(fields: Record<string, unknown>): Record<string, unknown> {
  const isEmpty = (value: unknown) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

function withSecret(entry: PluginEntry, { key, data }: Secret): PluginEntry {
  if (!data) return { ...entry, unseenSecret: key };
  const config = structuredClone(entry.config);
  data.forEach((value, path) => insert(config, path.split('.'), value));
  return { ...entry, config, confidential: true };
}

function insert(config: Config, path: readonly string[], value: string): void {
  let holder: Record<string, unknown> = config;
  for (const key of path.slice(0, -1)) {
    if (!Object.hasOwn(holder, key) || !isRecord(holder[key])) setField(holder, key, {});
    holder = holder[key] as Record<string, unknown>;
  }
  setField(holder, path[path.length - 1], value);
}
