import { Place } from '../../../../manifests/resource';
import { RouteFilter } from '../../../gateway-api/resources/filters';
import { PLUGIN_CONFIG } from '../../resources/plugin-sets';
import { PluginEntry } from '../data-plane/config';
import { v1alpha1Entries } from '../plugin-entries';
import { Inherited, inheritFromAbsent, NOTHING_INHERITED } from '../shared-plugins';
import { Translation } from '../translation';
import { filterPlugin } from './filter-plugins';

const NO_BACKEND = {
  name: 'fault-injection',
  config: { abort: { http_status: 500, body: 'No existing backendRef provided' } },
};

interface RuleParts {
  readonly filters?: readonly RouteFilter[];
  readonly prefixes: readonly string[];
  /** The rule has nothing to send requests to, and must answer 500. */
  readonly isBroken: boolean;
}

/** The plugins of an HTTPRoute's or a GRPCRoute's rule. Filters apply in order, and a PluginConfig replaces by name. */
export function rulePlugins(translation: Translation, { filters = [], prefixes, isBroken }: RuleParts, rule: Place) {
  const plugins = new Map<string, PluginEntry>();
  const fromFilters = new Set<string>();
  const notModelled: string[] = [];
  if (isBroken) plugins.set(NO_BACKEND.name, { ...NO_BACKEND, place: rule.at('backendRefs') });

  filters.forEach((filter, index) => {
    const place = rule.at('filters', index);
    const inherited = extension(translation, filter, place.at('extensionRef'));
    if (inherited.notModelled) notModelled.push(inherited.notModelled);
    for (const entry of inherited.entries) {
      if (fromFilters.delete(entry.name)) {
        const message = `${entry.name} of ${entry.place.object} wipes out this filter`;
        translation.report('plugin-replaced', plugins.get(entry.name)!.place, message);
      }
      plugins.set(entry.name, entry);
    }

    const [name, config] = filterPlugin(filter, { translation, place, prefixes }) ?? [];
    if (!name) return;
    const earlier = plugins.get(name);
    if (earlier && !fromFilters.has(name)) {
      translation.drop('filter-after-plugin-config', place, `it needs ${name}, which ${earlier.place.object} has set`);
    } else if (earlier && filter.requestMirror) {
      translation.report('apisix-field-ignored', earlier.place, 'only the last mirror of a rule counts');
    }
    plugins.set(name, { name, config: { ...earlier?.config, ...config }, place });
    fromFilters.add(name);
  });
  return { plugins, notModelled: notModelled.length > 0 ? notModelled : undefined };
}

function extension(translation: Translation, { extensionRef }: RouteFilter, place: Place): Inherited {
  if (!extensionRef) return NOTHING_INHERITED;
  const { cluster, resource: { namespace } } = translation;
  const { kind, name } = extensionRef;
  if (kind !== PLUGIN_CONFIG.kind) {
    translation.report('plugin-config-missing', place, `the kind must be ${PLUGIN_CONFIG.kind}; ${kind} is skipped`);
    return NOTHING_INHERITED;
  }
  const config = cluster.get(PLUGIN_CONFIG, namespace, name);
  if (!config) return inheritFromAbsent(translation, kind, namespace, name, place);
  return { entries: v1alpha1Entries(translation, config.body.spec?.plugins, config.at('spec', 'plugins')) };
}
