import { call } from '../../../../proxy/forward';
import { parseUrl } from '../../../../proxy/url';
import { FORWARD_AUTH } from '../../resources/plugins/forward-auth';
import { bare } from '../data-plane/replies';
import { definePlugin } from './plugin';

const TOO_LARGE = bare(413);

export const forwardAuth = definePlugin('authorization', FORWARD_AUTH, (config, reader) => {
  const url = parseUrl(config.uri);
  const service = url && reader.cluster.endpointAt(url.hostname, url.port);
  const unanswered = config.allow_degradation ? undefined : bare(config.status_on_error);
  const [forBackend, forClient] = [config.upstream_headers, config.client_headers]
    .map((names) => names.map((name) => name.toLowerCase()));
  // A simulated service answers by its script, whatever it is sent, so these are only checked.
  reader.headerTemplates(config.extra_headers, 'extra_headers');

  return {
    probes: () => forBackend.map((name) => ({ headers: { [name]: 'forged' } })),
    access(context) {
      const { exchange, request } = context;
      if (config.request_method === 'POST' && context.bodySize > config.max_req_body_size) return TOO_LARGE;
      const answer = service ? call(exchange, service, config.timeout).outcome : 'refused';
      exchange.trace?.note(`the service's answer: ${typeof answer === 'string' ? answer : answer.status}`);
      if (typeof answer === 'string') return unanswered;

      const isRefusal = answer.status >= 300;
      const [names, target] = isRefusal ? [forClient, exchange.responseHeaders] : [forBackend, request.headers];
      for (const name of names) {
        if (!isRefusal) context.setHeader(name, undefined);
        for (const value of answer.headers.all(name).filter(Boolean)) target.add(name, value);
      }
      return isRefusal ? { status: answer.status, body: answer.body } : undefined;
    },
  };
});
