import { CacheDirectives, lifetimeOf, parseCacheControl, secondsOf } from '../../../../../proxy/cache-control';
import type { HeaderList } from '../../../../../proxy/headers';
import type { Reply } from '../../../../../proxy/messages';
import { State } from '../../../../../proxy/state';
import type { RequestContext } from '../../data-plane/context';
import { bare } from '../../data-plane/replies';
import type { Behaviour } from '../plugin';
import { CACHE_HEADERS, CACHE_STATUS, CachedResponse, CacheRules } from './store';

const NOT_REPLAYED = [
  'connection',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'te',
  'trailers',
  'transfer-encoding',
  'upgrade',
  'content-length',
  CACHE_STATUS,
];

/** What is known so far of a response that may be stored. */
const PENDING = new State<{ key?: string; headers?: HeaderList; seconds?: number }>('request', () => ({}));

function ageOf({ storedAt }: CachedResponse, { nowSeconds }: RequestContext): number {
  return nowSeconds - Math.floor(storedAt / 1000);
}

function isTooOld(cached: CachedResponse, age: number, asked: CacheDirectives): boolean {
  const secondsLeft = (cached.expiresAt - cached.storedAt) / 1000 - age;
  return (
    age > (secondsOf(asked, 'max-age') ?? Infinity) ||
    -secondsLeft > (secondsOf(asked, 'max-stale') ?? Infinity) ||
    secondsLeft < (secondsOf(asked, 'min-fresh') ?? -Infinity)
  );
}

function statusOf(cached: CachedResponse | undefined, asked: CacheDirectives, context: RequestContext): string {
  if (!cached) return 'MISS';
  if (context.exchange.now >= cached.expiresAt) return 'EXPIRED';
  return isTooOld(cached, ageOf(cached, context), asked) ? 'STALE' : 'HIT';
}

/** A cache in Lua, which answers at the plugin's own priority and stores what the plugins before it made. */
export function memoryCache(rules: CacheRules): Behaviour {
  const { config } = rules;
  const hideCacheHeaders = (context: RequestContext) => {
    for (const name of config.hide_cache_headers ? CACHE_HEADERS : []) context.setResponseHeader(name, undefined);
  };

  const replay = (cached: CachedResponse, context: RequestContext): Reply => {
    context.exchange.responseHeaders.overlay(cached.headers);
    hideCacheHeaders(context);
    context.setResponseHeader('age', String(ageOf(cached, context)));
    return { status: cached.status, body: cached.body };
  };

  return {
    access(context) {
      const key = rules.keyOf(context);
      const variants = rules.variantsAt(key, context);
      const pending = PENDING.of(context.exchange);
      if (context.clientMethod === 'PURGE') {
        // APISIX goes on to store the 404 of a purge that found nothing.
        if (variants.isEmpty) pending.key = key;
        return variants.purge();
      }

      const asked = parseCacheControl(config.cache_control ? context.headers.joined('cache-control') : undefined);
      if (!rules.takesMethod(context)) return context.setResponseHeader(CACHE_STATUS, 'MISS');
      if (rules.isBypassed(context) || asked.has('no-cache') || asked.has('no-store')) {
        return context.setResponseHeader(CACHE_STATUS, 'BYPASS');
      }
      const cached = variants.find(context);
      const status = statusOf(cached, asked, context);
      context.setResponseHeader(CACHE_STATUS, status);
      if (status === 'HIT') return replay(cached!, context);
      pending.key = key;
      return !cached && asked.has('only-if-cached') ? bare(504) : undefined;
    },

    headerFilter(context, { status, headers }) {
      const pending = PENDING.of(context.exchange);
      if (pending.key === undefined) return;
      const kept = headers.copy();
      hideCacheHeaders(context);

      const sent = context.backendResponse?.headers;
      const directives = parseCacheControl(sent?.joined('cache-control'));
      const stated = lifetimeOf(directives, sent?.all('expires').at(-1), context.nowSeconds * 1000);
      const setsCookie = kept.has('set-cookie') && !config.cache_set_cookie;
      if (setsCookie || !rules.mayStore(context, status, directives)) return;
      for (const [name] of kept.lines()) {
        if (NOT_REPLAYED.includes(name) || name.includes('ratelimit-remaining')) kept.remove(name);
      }
      pending.headers = kept;
      pending.seconds = config.cache_control ? stated : config.cache_ttl;
    },

    bodyFilter(context, { status, body }) {
      const { key, headers, seconds } = PENDING.of(context.exchange);
      if (!headers || !seconds || context.isBodiless(status)) return;
      if (Buffer.byteLength(body) >= config.max_resp_body_size) return;
      const storedAt = context.exchange.now;
      const response = { status, headers, body, storedAt, expiresAt: storedAt + seconds * 1000 };
      rules.variantsAt(key!, context).store(context, response);
    },
  };
}
