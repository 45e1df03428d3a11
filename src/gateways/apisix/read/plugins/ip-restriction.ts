import { CidrSet } from '../../../../proxy/cidr';
import { IP_RESTRICTION } from '../../resources/plugins/ip-restriction';
import { jsonReply } from '../data-plane/replies';
import { definePlugin } from './plugin';

export const ipRestriction = definePlugin('ip-rule', IP_RESTRICTION, (config) => {
  const ranges = new CidrSet(config.whitelist ?? config.blacklist!);
  const isWhitelist = config.whitelist !== undefined;
  const refusal = jsonReply(config.response_code, { message: config.message });
  return {
    probes: () => ranges.probes(),
    access: ({ exchange }) => (ranges.has(exchange.clientIp) === isWhitelist ? undefined : refusal),
  };
});
