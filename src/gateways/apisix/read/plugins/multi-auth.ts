import { didYouMean } from '../../../../manifests/spelling';
import { MULTI_AUTH } from '../../resources/plugins/multi-auth';
import { jsonReply } from '../data-plane/replies';
import { basicAuth } from './basic-auth';
import { hmacAuth } from './hmac-auth';
import { jwtAuth } from './jwt-auth';
import { keyAuth } from './key-auth';
import { Behaviour, definePlugin, PluginReader } from './plugin';

const SIMULATED = new Map([
  ['key-auth', keyAuth],
  ['basic-auth', basicAuth],
  ['jwt-auth', jwtAuth],
  ['hmac-auth', hmacAuth],
]);

/** The other plugins that identify a consumer. */
export const OTHER_AUTH_PLUGINS = ['ldap-auth', 'ldap-auth-advanced', 'wolf-rbac', 'jwe-decrypt'];

const ALL_FAILED = jsonReply(401, { message: 'Authorization Failed' });

function methodOf(name: string, config: unknown, reader: PluginReader): Behaviour {
  const plugin = SIMULATED.get(name);
  if (plugin) return plugin.read(config, reader);
  if (OTHER_AUTH_PLUGINS.includes(name)) {
    reader.doubt(`the plugin ${name}`, 'auth_plugins');
  } else {
    const hint = didYouMean(name, SIMULATED.keys());
    reader.refuse(`names ${name}, which is not an authentication plugin.${hint}`, 'auth_plugins');
  }
  return { rewrite: ({ exchange }) => exchange.cannotModel(`the plugin ${name}`) };
}

export const multiAuth = definePlugin('authentication', MULTI_AUTH, ({ auth_plugins }, reader) => {
  const methods = auth_plugins.flatMap(Object.entries).map(([name, config]) => methodOf(name, config, reader));
  return {
    consumerNames: methods.flatMap(({ consumerNames = [] }) => consumerNames),
    takes: methods.flatMap(({ takes = [] }) => takes),
    probes: (gateway) => methods.flatMap((method) => method.probes?.(gateway) ?? []),
    rewrite: (context) =>
      methods.length > 0 && methods.every(({ rewrite }) => rewrite!(context)) ? ALL_FAILED : undefined,
  };
});
