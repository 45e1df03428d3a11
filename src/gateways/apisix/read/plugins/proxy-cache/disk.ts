import { lifetimeOf, parseCacheControl } from '../../../../../proxy/cache-control';
import type { HttpResponse, Reply } from '../../../../../proxy/messages';
import { State } from '../../../../../proxy/state';
import type { RequestContext } from '../../data-plane/context';
import type { Behaviour } from '../plugin';
import { CACHE_HEADERS, CACHE_STATUS, CacheRules } from './store';

const DEFAULT_SECONDS = 10;
const CONDITIONAL_HEADERS = [
  'if-match', 'if-modified-since', 'if-none-match', 'if-range', 'if-unmodified-since', 'range',
];

const LOOKUP = new State<{ key?: string; status?: string }>('request', () => ({}));

function store(rules: CacheRules, key: string, context: RequestContext, { status }: HttpResponse): void {
  const { backendResponse: answer, exchange, nowSeconds } = context;
  if (!answer || !rules.takesMethod(context) || answer.headers.has('set-cookie')) return;
  if (answer.headers.has('x-accel-expires')) exchange.cannotModel('X-Accel-Expires');
  const directives = parseCacheControl(answer.headers.joined('cache-control'));
  const seconds = lifetimeOf(directives, answer.headers.first('expires'), nowSeconds * 1000) ?? DEFAULT_SECONDS;
  if (seconds === 0 || !rules.mayStore(context, status, directives)) return;
  // NGINX counts in whole seconds, and a response is still fresh in its last one.
  const expiresAt = (nowSeconds + seconds + 1) * 1000;
  rules.variantsAt(key, context).store(context, { ...answer, storedAt: exchange.now, expiresAt });
}

/** NGINX's own cache, which is asked only once the request has passed every plugin. */
export function diskCache(rules: CacheRules): Behaviour {
  const ask = (context: RequestContext, key: string, isBypassed: boolean): Reply | undefined => {
    const { exchange, request } = context;
    if (!['GET', 'HEAD', 'POST'].includes(request.method)) return undefined;
    if (request.method === 'HEAD') request.method = 'GET';
    const lookup = LOOKUP.of(exchange);
    lookup.status = 'BYPASS';
    if (isBypassed) return undefined;

    if (CONDITIONAL_HEADERS.some((name) => request.headers.has(name))) {
      exchange.cannotModel('a conditional or range request to the disk cache');
    }
    const cached = rules.variantsAt(key, context).find(context);
    lookup.status = cached ? 'EXPIRED' : 'MISS';
    if (!cached || exchange.now >= cached.expiresAt) return undefined;
    lookup.status = 'HIT';
    context.backendResponse = { ...cached, fromBackend: true };
    exchange.responseHeaders.overlay(cached.headers);
    return { status: cached.status, body: cached.body };
  };

  return {
    access(context) {
      const key = rules.keyOf(context);
      if (context.clientMethod === 'PURGE') return rules.variantsAt(key, context).purge();
      const isBypassed = !rules.takesMethod(context) || rules.isBypassed(context);
      LOOKUP.of(context.exchange).key = key;
      context.askDiskCache = () => ask(context, key, isBypassed);
      return undefined;
    },
    headerFilter(context, response) {
      const { key, status } = LOOKUP.of(context.exchange);
      if (key !== undefined && status && status !== 'HIT') store(rules, key, context, response);
      for (const name of CACHE_HEADERS) {
        const fromBackend = context.backendResponse?.headers.joined(name, ', ');
        context.setResponseHeader(name, rules.config.hide_cache_headers ? undefined : fromBackend);
      }
      context.setResponseHeader(CACHE_STATUS, status);
    },
  };
}
