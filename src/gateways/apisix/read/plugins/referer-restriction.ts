import { coversHost } from '../../../../proxy/host-index';
import { REFERER_RESTRICTION } from '../../resources/plugins/referer-restriction';
import { jsonReply } from '../data-plane/replies';
import { definePlugin } from './plugin';

export const refererRestriction = definePlugin('authorization', REFERER_RESTRICTION, (config) => {
  const hosts = config.whitelist ?? config.blacklist!;
  const isWhitelist = config.whitelist !== undefined;
  const refusal = jsonReply(403, { message: config.message });
  return {
    probes: () =>
      [...hosts, 'foreign.invalid'].map((host) => ({ headers: { referer: `https://${host.replace('*', 'any')}/` } })),
    access({ headers }) {
      const [, host] = /^(?:https?:)?\/\/(\[[^[\]]+\]|[^:/?]+)/.exec(headers.first('referer') ?? '') ?? [];
      const mayPass = host ? hosts.some((each) => coversHost(each, host)) === isWhitelist : config.bypass_missing;
      return mayPass ? undefined : refusal;
    },
  };
});
