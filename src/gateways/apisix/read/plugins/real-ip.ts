import { CidrSet } from '../../../../proxy/cidr';
import { REAL_IP } from '../../resources/plugins/real-ip';
import { addressIn } from '../data-plane/intake';
import type { Getter } from '../data-plane/variables';
import { definePlugin } from './plugin';

export const realIp = definePlugin('other', REAL_IP, ({ source, trusted_addresses, recursive }, reader) => {
  const trusted = trusted_addresses && new CidrSet(trusted_addresses);
  const subject = reader.variable(source, 'source');
  if (!trusted && /^(?:http|arg|cookie)_/.test(source)) {
    reader.warn('real-ip-from-anyone', 'real-ip has no trusted_addresses');
  }

  const lastForwarded: Getter = ({ headers }) => {
    const hops = headers.all('x-forwarded-for').at(-1)?.split(/, */);
    if (!hops || !recursive || !trusted) return hops?.at(-1);
    return hops.findLast((hop) => !trusted.has(hop)) ?? hops[0];
  };
  const claimed = source === 'http_x_forwarded_for' ? lastForwarded : subject.read;

  return {
    probes() {
      const [claim] = subject.probes('192.0.2.1');
      return [claim ?? {}, ...(trusted?.probes() ?? []).map((peer) => ({ ...claim, ...peer }))];
    },
    rewrite(context) {
      const { exchange } = context;
      if (trusted && !trusted.has(exchange.clientIp)) return;
      exchange.clientIp = addressIn(String(claimed(context))) ?? exchange.clientIp;
    },
  };
});
