import { lifetimeOf, parseCacheControl } from '../../../../proxy/cache-control';
import { HeaderList } from '../../../../proxy/headers';
import { HttpResponse, Reply } from '../../../../proxy/messages';
import { RESPONSE_CACHE } from '../../resources';
import { holds } from '../conditions/test';
import { ObjectOf } from '../objects';
import { bodyNotSent, checkAnswerSize, Run } from '../run';
import { readExpiry } from './cache-expiry';
import { ReadPolicy } from './policy';

const MAX_ENTRY_BYTES = 256 * 1024;
const MAX_KEY_BYTES = 2 * 1024;
const ACCEPT_HEADERS = ['accept', 'accept-encoding', 'accept-language', 'accept-charset'];

/** Looks up in a request flow, and stores in a response flow. */
export const responseCache: ReadPolicy<ObjectOf<typeof RESPONSE_CACHE>> = (resource, reading, { proxy, stores }) => {
  const { cacheKey, cacheExpiry, cacheResourceRef = '', ...settings } = resource.body.spec;
  const spec = resource.at('spec');
  const cache = stores.cache(`${proxy} ${cacheResourceRef}`);
  const fragments = cacheKey.fragments.map((each, index) =>
    reading.prop(each, spec.at('cacheKey', 'fragments', index)),
  );
  const expiryOf = readExpiry(cacheExpiry, spec.at('cacheExpiry'), reading);
  const [skipsLookup, skipsStoring] = (['skipCacheLookupCondition', 'skipCachePopulationCondition'] as const).map(
    (field) => (settings[field]?.trim() ? reading.condition(settings[field], spec.at(field)) : undefined),
  );
  const [keyVariable, hitVariable] = ['cachekey', 'cachehit'].map((name) => `responsecache.${resource.name}.${name}`);
  reading.bodies.add('response');

  function keyOf(run: Run): string {
    const prefix = cacheKey.cacheKeyPrefix ? [cacheKey.cacheKeyPrefix] : [];
    const accepted = settings.useAcceptHeader ? ACCEPT_HEADERS.map((name) => run.request.headers.joined(name)) : [];
    return [...prefix, ...fragments.map((fragment) => fragment(run)), ...accepted].join('__');
  }

  function lookUp(run: Run): Reply | undefined {
    const key = keyOf(run);
    const entry = skipsLookup && holds(skipsLookup, run) ? undefined : cache.of(run.exchange).get(key);
    const isHit = entry !== undefined && !entry.isStale(run.exchange.now);
    run.values.set(keyVariable, key).set(hitVariable, isHit);
    if (!isHit) return undefined;
    run.cacheHit = resource.object;
    checkAnswerSize(run, entry.reply.body!);
    return entry.reply;
  }

  function store(run: Run, response: HttpResponse): undefined {
    const { exchange } = run;
    const key = run.values.get(keyVariable);
    if (typeof key !== 'string' || (skipsStoring && holds(skipsStoring, run))) return;
    if (settings.excludeErrorResponse && (response.status < 200 || response.status > 205)) return;
    if (Buffer.byteLength(response.body) > MAX_ENTRY_BYTES || Buffer.byteLength(key) > MAX_KEY_BYTES) return;

    const configured = expiryOf(run);
    if (configured === undefined)
      return void exchange.cannotModel(`an expiry that is unset or not valid (${resource.object})`);
    const stated = settings.useResponseCacheHeaders ? statedExpiry(response, exchange.now) : Infinity;
    const expiresAt = Math.min(configured, stated);
    cache
      .of(exchange)
      .set(
        key,
        { reply: replyOf(response, exchange.responseHeaders), isStale: (now) => now >= expiresAt },
        exchange.now,
      );
  }

  return {
    role: 'cache',
    placed(direction, isConditional) {
      const isNarrow = isConditional || skipsLookup || cacheKey.fragments.some(({ ref }) => mayHoldPath(ref));
      if (direction === 'response' || isNarrow) return;
      reading.report('apigee-cache-key-without-path', spec.at('cacheKey'), 'the key is the same for every path');
    },
    run(run) {
      if (!run.seesBodyOf('response')) run.exchange.cannotModel(bodyNotSent('response'));
      return run.response ? store(run, run.response) : lookUp(run);
    },
  };
};

/** A variable that a policy sets may hold anything. */
function mayHoldPath(name: string | undefined): boolean {
  return name !== undefined && !/^(request\.(header\.|query|verb)|client_id$|developer\.|apiproduct\.)/.test(name);
}

function statedExpiry({ headers }: HttpResponse, now: number): number {
  const seconds = lifetimeOf(parseCacheControl(headers.joined('cache-control')), headers.first('expires'), now);
  return now + (seconds ?? Infinity) * 1000;
}

/** `foreign`: what the load balancer adds for this one client, such as CORS headers. Apigee never sees it. */
function replyOf({ status, headers, body }: HttpResponse, foreign: HeaderList): Reply {
  const own = headers.lines().filter(([name]) => !foreign.has(name));
  return { status, body, headers: Object.fromEntries(own.map(([name]) => [name, headers.all(name)])) };
}
