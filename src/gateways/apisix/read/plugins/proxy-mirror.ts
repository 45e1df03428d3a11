import { chance } from '../../../../proxy/choice';
import { parseUrl } from '../../../../proxy/url';
import { PROXY_MIRROR } from '../../resources/plugins/proxy-mirror';
import { definePlugin } from './plugin';

export const proxyMirror = definePlugin('mirror', PROXY_MIRROR, ({ host, sample_ratio: ratio }, { cluster }) => {
  const url = parseUrl(host.replace(/^grpc/, 'http'));
  const shadow = url && cluster.endpointAt(url.hostname, url.port);
  return {
    rewrite(context) {
      if (chance(context.exchange, ratio)) context.mirrorTo = shadow;
    },
  };
});
