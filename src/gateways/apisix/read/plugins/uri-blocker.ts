import { Pcre } from '../../../../proxy/pcre';
import { URI_BLOCKER } from '../../resources/plugins/uri-blocker';
import { refusalOf } from '../data-plane/replies';
import { definePlugin } from './plugin';

export const uriBlocker = definePlugin('authorization', URI_BLOCKER, (config, reader) => {
  const blocked = reader.alternatives(config.block_rules, 'block_rules', config.case_insensitive ? '(?i)' : '');
  const refusal = refusalOf(config);
  return {
    probes: () => config.block_rules.map((rule) => ({ path: new Pcre(rule) })),
    rewrite: ({ requestUri, exchange }) => (blocked.test(requestUri, exchange) ? refusal : undefined),
  };
});
