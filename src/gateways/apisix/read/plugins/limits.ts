import type { FieldPath } from '../../../../manifests/schema';
import type { LimitFacts } from '../../../../proxy/filter';
import type { Reply } from '../../../../proxy/messages';
import type { Probe } from '../../../../proxy/probe';
import type { Scope } from '../../../../proxy/state';
import type { LimitStore } from '../../resources/plugins/limit-fields';
import type { RequestContext } from '../data-plane/context';
import { toNumber, toText } from '../data-plane/lua';
import { bare, refusalOf } from '../data-plane/replies';
import { Variable, variable } from '../data-plane/variables';
import type { PluginReader } from './plugin';

const LIMIT_FAILED = bare(500);

/** What a limit counts apart. */
export interface LimitKey {
  /** In the terms of `LimitFacts`. */
  readonly summary: string;
  /** Undefined for a rule that does not apply. */
  of(context: RequestContext): string | undefined;
  probes(): Probe[];
}

function summaryOf(variables: readonly Variable[], written: string): string {
  const name = variables.length === 1 ? variables[0].name : '';
  if (name === 'remote_addr' || name === 'binary_remote_addr') return 'client-address';
  if (name === 'route_id') return 'all';
  if (name === 'consumer_name') return 'consumer';
  return name.startsWith('http_') ? `header:${name.slice('http_'.length).toLowerCase().replaceAll('_', '-')}` : written;
}

function keyOver(variables: readonly Variable[], written: string, of: LimitKey['of']): LimitKey {
  const probes = () => variables.flatMap((each) => each.probes('probe'));
  return { summary: summaryOf(variables, written), of, probes };
}

/** The key of one of `rules`. */
export function ruleKey(key: string, reader: PluginReader, ...path: FieldPath): LimitKey {
  const template = reader.template(key, ...path);
  if (template.variables.length === 0) {
    reader.warn('limit-key-never-set', 'this key is a template, and has no $variable in it', ...path);
  }
  return keyOver(template.variables, key, (context) => template.renderIfSet(context));
}

/** A key that is not set becomes the client's address. */
export function limitKey(key: string, keyType: string, reader: PluginReader): LimitKey {
  if (keyType === 'constant') return { summary: 'all', of: () => key, probes: () => [] };
  if (keyType === 'var_combination') {
    const combination = ruleKey(key, reader, 'key');
    return { ...combination, of: (context) => combination.of(context) ?? context.exchange.clientIp };
  }
  const hasDollar = key.includes('$');
  if (hasDollar) reader.warn('limit-key-never-set', 'with key_type var, the key is a name without $', 'key');
  const subject = hasDollar ? variable(key) : reader.variable(key, 'key');
  const variables = [subject.kind === 'never-set' ? variable('remote_addr') : subject];
  return keyOver(variables, key, (context) =>
    toText(subject.read(context) ?? context.exchange.clientIp, context.exchange),
  );
}

/** A number, or a template that must give a whole number of at least `minimum`. */
export function amountOf(given: number | string, minimum: number, reader: PluginReader, ...path: FieldPath) {
  if (typeof given === 'number') return (): number | undefined => given;
  const template = reader.template(given, ...path);
  return (context: RequestContext) => {
    const value = toNumber(template.render(context)) ?? NaN;
    return Number.isSafeInteger(value) && value >= minimum ? value : undefined;
  };
}

interface LimitConfig extends LimitStore {
  readonly redis_port: number;
  readonly allow_degradation: boolean;
  readonly rejected_code: number;
  readonly rejected_msg?: string;
}

/** What the three limits share: whose counters they are, and how they refuse. */
export class Limiter {
  public readonly scope: Scope;
  public readonly refusal: Reply;
  /** The answer when the limit cannot be worked out. */
  public readonly failure: Reply | undefined;
  /** The scenario says that Redis is down. One that it does not mention is taken to work. */
  public readonly isStoreDown: boolean;
  private readonly isPerRoute: boolean;

  constructor(config: LimitConfig, reader: PluginReader) {
    const { cluster, site } = reader;
    const redis = config.policy === 'redis' ? cluster.endpointAt(config.redis_host!, config.redis_port) : undefined;
    this.scope = config.policy === 'local' ? 'replica' : 'shared';
    this.refusal = refusalOf(config);
    this.failure = config.allow_degradation ? undefined : LIMIT_FAILED;
    this.isStoreDown = redis !== undefined && cluster.options.backends?.[redis.backend]?.down === true;
    this.isPerRoute = site === 'route' || site === 'stream';
    if (site !== 'stream' && !reader.wasGiven('rejected_code')) {
      reader.warn('limit-answers-503', 'the limit has no rejected_code');
    }
  }

  /** Routes that share a config still count apart. */
  public counterName(context: RequestContext, key: string): string {
    return this.isPerRoute ? `${context.route!.name}\n${key}` : key;
  }

  /** Undefined where the numbers are templates. */
  public facts(key: LimitKey, count: number, windowMs?: number): LimitFacts | undefined {
    if (Number.isNaN(count) || Number.isNaN(windowMs)) return undefined;
    return { count, windowMs, key: key.summary, perReplica: this.scope === 'replica' };
  }
}
