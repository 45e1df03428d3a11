import type { Infer } from '../../../../manifests/schema';
import type { Probe } from '../../../../proxy/probe';
import { KEY_AUTH, KEY_AUTH_CREDENTIAL } from '../../resources/plugins/key-auth';
import type { RequestContext } from '../data-plane/context';
import { authenticating, credentialProbes } from './authentication';
import { definePlugin, Plugin } from './plugin';

type Key = Infer<typeof KEY_AUTH_CREDENTIAL>;

const plugin = definePlugin('authentication', KEY_AUTH, (config) => {
  const header = config.header.toLowerCase();
  const sending = ({ key }: Key): Probe => ({ headers: { [header]: key } });

  const hide = (context: RequestContext, isAnonymous: boolean) => {
    if (isAnonymous || context.header(header) === undefined) context.removeParameter(config.query);
    context.setHeader(header, undefined);
  };
  return authenticating(config, {
    plugin: 'key-auth',
    scheme: 'apikey',
    hide: config.hide_credentials ? hide : undefined,
    verify(context) {
      const key = context.header(header) ?? context.parameter(config.query);
      if (key === undefined) return 'Missing API key in request';
      return context.gateway.consumers.find('key-auth', key, context.exchange) ?? 'Invalid API key in request';
    },
    probes(consumers) {
      const keys = consumers.credentialsOf<Key>('key-auth');
      const quirk = config.query === 'apikey' ? 'also takes a key in the query parameter apikey' : undefined;
      const inQuery = credentialProbes(keys.slice(0, 1), {}, ({ key }) => ({ query: { [config.query]: key }, quirk }));
      return [...credentialProbes(keys, sending({ key: 'wrong' }), sending), ...inQuery];
    },
  });
});

export const keyAuth: Plugin = { ...plugin, credential: { schema: KEY_AUTH_CREDENTIAL, lookupField: 'key' } };
