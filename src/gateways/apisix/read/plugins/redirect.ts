import type { Infer } from '../../../../manifests/schema';
import { Pcre } from '../../../../proxy/pcre';
import { REDIRECT } from '../../resources/plugins/redirect';
import type { RequestContext } from '../data-plane/context';
import { bare } from '../data-plane/replies';
import { Template } from '../data-plane/templates';
import { encodeControls, encodePath, joinQueries, joinTarget, splitTarget } from '../data-plane/uri';
import { definePlugin, PluginReader } from './plugin';

type Config = Infer<typeof REDIRECT>;

/** Unlike other plugins' templates, a name has no dots and there is no fallback. */
const SLOT = /(?<!\\)\$(?:\{(\w+)\}|(\w+))/g;
const OWN_TLS_PORT = 9443;

function locator({ uri, regex_uri, http_to_https }: Config, reader: PluginReader) {
  if (http_to_https) {
    reader.warn('redirect-to-internal-port', `http_to_https sends clients to port ${OWN_TLS_PORT}`, 'http_to_https');
    return (context: RequestContext) => {
      const isSecure = (context.header('x-forwarded-proto') ?? context.exchange.url.scheme) === 'https';
      return isSecure ? undefined : `https://${context.exchange.routingHost}:${OWN_TLS_PORT}${context.requestUri}`;
    };
  }
  if (regex_uri) {
    const { pattern, replacement } = reader.substitution(regex_uri, 0);
    return ({ exchange }: RequestContext) => {
      const path = exchange.routingPath;
      return pattern.test(path, exchange) ? pattern.replace(path, replacement, 'first', exchange) : undefined;
    };
  }
  const template = uri === undefined ? undefined : reader.reviewedTemplate(new Template(uri, SLOT), 'uri');
  return (context: RequestContext) => template?.render(context);
}

export const redirect = definePlugin('redirect', REDIRECT, (config, reader) => {
  const locate = locator(config, reader);
  return {
    probes: () => (config.regex_uri ? [{ path: new Pcre(config.regex_uri[0]) }] : []),
    rewrite(context) {
      const location = locate(context);
      if (location === undefined) return undefined;
      const [path, query] = splitTarget(location);
      const fullQuery = joinQueries(query, config.append_query_string ? context.args : '');
      const target = joinTarget(config.encode_uri ? encodePath(path) : path, fullQuery);
      context.setResponseHeader('location', encodeControls(target));
      if (!config.http_to_https) return bare(config.ret_code);
      return bare(['GET', 'HEAD'].includes(context.request.method) ? 301 : 308);
    },
  };
});
