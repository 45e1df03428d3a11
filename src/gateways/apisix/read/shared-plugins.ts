import { Place } from '../../../manifests/resource';
import { APISIX_PLUGIN_CONFIG, PLUGIN_CONFIG } from '../resources/plugin-sets';
import { PluginEntry } from './data-plane/config';
import { SecretLookup, v2Entries } from './plugin-entries';
import { Translation } from './translation';
import { Wiring } from './wiring';

/** The plugins that a route takes from another object. */
export interface Inherited {
  readonly entries: readonly PluginEntry[];
  /** The object is declared to exist, but its plugins cannot be seen. */
  readonly notModelled?: string;
}

export const NOTHING_INHERITED: Inherited = { entries: [] };

export interface PluginConfigUse {
  readonly namespace: string;
  readonly name: string;
  readonly place: Place;
  /** The class that the route itself names. */
  readonly className: string | undefined;
  readonly lookUp: SecretLookup;
  /** An ApisixRoute is lost with a plugin config of another controller's class. An Ingress only loses the plugins. */
  readonly isLostIfForeign: boolean;
}

/** The plugins of the ApisixPluginConfig that an ApisixRoute's rule or an Ingress names. */
export function inheritPlugins(translation: Translation, wiring: Wiring, use: PluginConfigUse): Inherited {
  const { namespace, name, place } = use;
  const config = translation.cluster.get(APISIX_PLUGIN_CONFIG, namespace, name);
  if (!config) {
    const inherited = inheritFromAbsent(translation, APISIX_PLUGIN_CONFIG.kind, namespace, name, place);
    if (!inherited.notModelled) translation.isDropped = true;
    return inherited;
  }
  const { ingressClassName, plugins } = config.body.spec ?? {};
  if (ingressClassName && ingressClassName !== use.className && !wiring.isOwnClass(ingressClassName)) {
    translation.report('plugin-config-foreign', place, `${config.object} is of class ${ingressClassName}`);
    if (use.isLostIfForeign) translation.isDropped = true;
    return NOTHING_INHERITED;
  }
  return { entries: v2Entries(translation, plugins, config.at('spec', 'plugins'), use.lookUp) };
}

/** For an ApisixPluginConfig or a PluginConfig that is not among the manifests. */
export function inheritFromAbsent(
  translation: Translation,
  kind: string,
  namespace: string,
  name: string,
  place: Place,
): Inherited {
  const { cluster } = translation;
  if (cluster.isExternal(kind, namespace, name)) {
    const notModelled = `the plugins of ${kind} ${namespace}/${name}, which is made elsewhere`;
    translation.report('not-modelled', place, notModelled);
    return { entries: [], notModelled };
  }
  const namesake = kind === PLUGIN_CONFIG.kind
    ? cluster.get(APISIX_PLUGIN_CONFIG, namespace, name)
    : cluster.get(PLUGIN_CONFIG, namespace, name);
  const hint = namesake ? `; the ${namesake.kind} of that name will not do here` : '';
  translation.report('plugin-config-missing', place, `there is no ${kind} ${namespace}/${name}${hint}`);
  return NOTHING_INHERITED;
}
