import { UA_RESTRICTION } from '../../resources/plugins/ua-restriction';
import type { RequestContext } from '../data-plane/context';
import { jsonReply } from '../data-plane/replies';
import { definePlugin } from './plugin';

export const uaRestriction = definePlugin('authorization', UA_RESTRICTION, (config, reader) => {
  const field = config.allowlist ? 'allowlist' : 'denylist';
  const patterns = config[field]!.map((source, index) => reader.pattern(source, field, index));
  const refusal = jsonReply(403, { message: config.message });

  const mayPass = ({ headers, exchange }: RequestContext) => {
    const agents = headers.all('user-agent');
    const isListed = (agent: string) => patterns.some((pattern) => pattern.test(agent.trim(), exchange));
    if (agents.length === 0) return config.bypass_missing;
    if (config.allowlist) return agents.some(isListed);
    // For a repeated header, APISIX has the test of a denylist the wrong way round.
    return agents.length === 1 ? !isListed(agents[0]) : agents.every(isListed);
  };
  return {
    probes: () => [...patterns, 'probe'].map((agent) => ({ headers: { 'user-agent': agent } })),
    access: (context) => (mayPass(context) ? undefined : refusal),
  };
});
