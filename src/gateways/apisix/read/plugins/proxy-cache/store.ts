import type { Infer } from '../../../../../manifests/schema';
import type { CacheDirectives } from '../../../../../proxy/cache-control';
import type { HeaderList } from '../../../../../proxy/headers';
import { lazy } from '../../../../../proxy/lazy';
import { Counters } from '../../../../../proxy/limits/counters';
import type { Reply } from '../../../../../proxy/messages';
import { PROXY_CACHE } from '../../../resources/plugins/proxy-cache';
import type { RequestContext } from '../../data-plane/context';
import { toText } from '../../data-plane/lua';
import { bare } from '../../data-plane/replies';
import { Getter, headerReader, variable, Variable } from '../../data-plane/variables';
import type { PluginReader } from '../plugin';

export interface CachedResponse {
  readonly status: number;
  readonly headers: HeaderList;
  readonly body: string;
  /** In milliseconds since the epoch. */
  readonly storedAt: number;
  readonly expiresAt: number;
}

/** The responses for one key, which differ by the request headers that they vary on. */
export class Variants {
  private vary = '';
  private readonly responses = new Map<string, CachedResponse>();
  private lastExpiry = -Infinity;

  public get isEmpty(): boolean {
    return this.responses.size === 0;
  }

  /** It may have expired. */
  public find(context: RequestContext): CachedResponse | undefined {
    return this.responses.get(this.signatureOf(context));
  }

  public store(context: RequestContext, response: CachedResponse): void {
    const vary = varyOf(context);
    if (vary !== this.vary) this.responses.clear();
    this.vary = vary;
    this.responses.set(this.signatureOf(context), response);
    this.lastExpiry = Math.max(this.lastExpiry, response.expiresAt);
  }

  public purge(): Reply {
    const wasEmpty = this.isEmpty;
    this.responses.clear();
    return bare(wasEmpty ? 404 : 200);
  }

  public isStale(now: number): boolean {
    return now >= this.lastExpiry;
  }

  private signatureOf({ headers }: RequestContext): string {
    return (this.vary.match(/[^\s,]+/g) ?? []).map((name) => headerReader(name)(headers) ?? '').join('\n');
  }
}

function varyOf({ backendResponse }: RequestContext): string {
  return backendResponse?.headers.joined('vary')?.toLowerCase() ?? '';
}

/** A zone belongs to the gateway, so routes whose keys agree share responses. */
const ZONES = new Counters('replica', () => new Variants());

const IDENTITY_PARTS = ['$consumer_name', '$consumer_group_id', '$remote_user', '$http_authorization'];
const BASIC_USER = lazy(() => variable('remote_user'));

export type CacheConfig = Infer<typeof PROXY_CACHE>;

/** What both strategies make of a config. */
export class CacheRules {
  public readonly variables: Variable[] = [];
  private readonly key: (context: RequestContext) => string;
  private readonly bypass: (context: RequestContext) => string;
  private readonly noCache: (context: RequestContext) => string;
  private readonly isolates: boolean;

  constructor(
    public readonly config: CacheConfig,
    private readonly reader: PluginReader,
  ) {
    this.key = this.joining('cache_key');
    this.bypass = this.joining('cache_bypass');
    this.noCache = this.joining('no_cache');
    this.isolates = config.consumer_isolation && !config.cache_key.some((part) => IDENTITY_PARTS.includes(part));
  }

  public keyOf(context: RequestContext): string {
    const caller = this.isolates ? (context.consumer?.name ?? BASIC_USER().read(context) ?? '') : '';
    return [context.gateway.name, this.config.cache_zone, caller, this.key(context)].join('\n');
  }

  public variantsAt(key: string, { exchange }: RequestContext): Variants {
    return ZONES.of(exchange, key);
  }

  public takesMethod({ clientMethod }: RequestContext): boolean {
    return (this.config.cache_method as readonly string[]).includes(clientMethod);
  }

  public isBypassed(context: RequestContext): boolean {
    return isOn(this.bypass(context));
  }

  /** All but its lifetime and its cookies. */
  public mayStore(context: RequestContext, status: number, directives: CacheDirectives): boolean {
    const isForbidden = ['private', 'no-store', 'no-cache'].some((name) => directives.has(name));
    const isWanted = this.config.cache_http_status.includes(status) && !isOn(this.noCache(context));
    return isWanted && !isForbidden && !varyOf(context).includes('*');
  }

  private joining(field: 'cache_key' | 'cache_bypass' | 'no_cache') {
    const getters = (this.config[field] ?? []).map((part, index): Getter => {
      if (!part.startsWith('$')) return () => part;
      const subject = this.reader.variable(part.slice(1), field, index);
      this.variables.push(subject);
      return subject.read;
    });
    return (context: RequestContext) => getters.map((read) => toText(read(context) ?? '', context.exchange)).join('');
  }
}

function isOn(value: string): boolean {
  return value !== '' && value !== '0';
}

export const CACHE_STATUS = 'apisix-cache-status';
export const CACHE_HEADERS = ['cache-control', 'expires'];
