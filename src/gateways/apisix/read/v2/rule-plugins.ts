import { Place } from '../../../../manifests/resource';
import { didYouMean } from '../../../../manifests/spelling';
import { HttpRule } from '../../resources/apisix-route';
import { byName, v2Entries, withoutEmpty } from '../plugin-entries';
import { inheritPlugins, NOTHING_INHERITED } from '../shared-plugins';
import { Translation } from '../translation';
import { Wiring } from '../wiring';

/** The plugin for each method of authentication, in the order in which a consumer's methods are tried. */
export const AUTH_PLUGINS = {
  keyAuth: 'key-auth',
  basicAuth: 'basic-auth',
  jwtAuth: 'jwt-auth',
  wolfRBAC: 'wolf-rbac',
  hmacAuth: 'hmac-auth',
  ldapAuth: 'ldap-auth',
} as const;

export type AuthMethod = keyof typeof AUTH_PLUGINS;
export const AUTH_METHODS = Object.keys(AUTH_PLUGINS) as AuthMethod[];

/** A rule's plugins: those of its ApisixPluginConfig, then its own, then `authentication`. */
export function rulePlugins(translation: Translation, wiring: Wiring, rule: HttpRule, place: Place, className = '') {
  const inherited = inherit(translation, wiring, rule, place, className);
  const own = v2Entries(translation, rule.plugins, place.at('plugins'));
  const plugins = byName([...inherited.entries, ...own]);

  rule.plugins?.forEach(({ name, enable }, index) => {
    if (enable || !plugins.has(name) || own.includes(plugins.get(name)!)) return;
    const message = `enable: false leaves the inherited ${name} on; _meta.disable in its config switches it off`;
    translation.report('apisix-field-ignored', place.at('plugins', index, 'enable'), message);
  });

  const authentication = authenticationEntry(translation, rule, place.at('authentication'));
  if (authentication) {
    const replaced = own.find(({ name }) => name === authentication.name);
    if (replaced && Object.keys(replaced.config).length > 0) {
      translation.report('plugin-replaced', replaced.place, `authentication replaces this ${replaced.name}`);
    }
    plugins.set(authentication.name, authentication);
  }
  return { plugins, notModelled: inherited.notModelled ? [inherited.notModelled] : undefined };
}

function inherit(translation: Translation, wiring: Wiring, rule: HttpRule, place: Place, className: string) {
  if (!rule.plugin_config_name) return NOTHING_INHERITED;
  const ownNamespace = translation.resource.namespace;
  const namespace = rule.plugin_config_namespace || ownNamespace;
  return inheritPlugins(translation, wiring, {
    namespace,
    name: rule.plugin_config_name,
    place: place.at('plugin_config_name'),
    className,
    isLostIfForeign: true,
    lookUp: (name, at) => {
      // The controller fetches the Secret from the route's namespace, and then reads it from the config's.
      const secret = translation.requiredSecret(ownNamespace, name, at);
      if (namespace === ownNamespace) return secret;
      translation.report('plugin-secret-not-merged', at, `${translation.resource.object} is in another namespace`);
      return undefined;
    },
  });
}

function authenticationEntry(translation: Translation, { authentication }: HttpRule, place: Place) {
  if (!authentication?.enable) return undefined;
  const { type, enable: _enable, ...settings } = authentication;
  const method = AUTH_METHODS.find((each) => each === type);
  if (!method) {
    const message = `"${type}" is taken for basicAuth.${didYouMean(type, AUTH_METHODS)}`;
    translation.report('auth-type-unknown', place.at('type'), message);
  }
  let config = {};
  for (const [field, value] of Object.entries(settings)) {
    if (field === method) config = withoutEmpty(value);
    else translation.report('apisix-field-ignored', place.at(field), `${field} is read only with type: ${field}`);
  }
  return { name: AUTH_PLUGINS[method ?? 'basicAuth'], config, place: place.at(type) };
}
