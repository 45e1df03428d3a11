import type { Infer } from '../../../../manifests/schema';
import { corsProbes } from '../../../../proxy/cors';
import type { Pcre } from '../../../../proxy/pcre';
import { State } from '../../../../proxy/state';
import { CORS } from '../../resources/plugins/cors';
import type { Gateway, RequestContext } from '../data-plane/context';
import { bare } from '../data-plane/replies';
import { definePlugin, PluginReader } from './plugin';

type Config = Infer<typeof CORS>;

/** The value of the header for a request's origin, if it is allowed. */
type OriginRule = (origin: string | undefined, context: RequestContext) => string | undefined;

const ALL_METHODS = 'GET,POST,PUT,DELETE,PATCH,HEAD,OPTIONS,CONNECT,TRACE';
const PREFLIGHT = bare(200);

/** Read in the rewrite phase, so a request that an earlier plugin answers counts as having none. */
const SEEN = new State<{ origin?: string }>('request', () => ({}));

function listed(origins: string): OriginRule {
  if (origins === '*') return () => '*';
  if (origins === '**') return (origin) => origin ?? '*';
  const allowed = new Set<string | undefined>(origins.split(','));
  return (origin) => (allowed.has(origin) ? origin : undefined);
}

function matching(pattern: Pcre): OriginRule {
  return (origin, { exchange }) => (origin !== undefined && pattern.test(origin, exchange) ? origin : undefined);
}

function listsInMetadata({ metadata }: Gateway, keys: readonly string[] = []): string[] {
  const { allow_origins: lists } = (metadata.get('cors') ?? {}) as { allow_origins?: Record<string, unknown> };
  return keys.map((key) => lists?.[key]).filter((origins) => typeof origins === 'string');
}

function originRule(config: Config, own: OriginRule): OriginRule {
  const keys = config.allow_origins_by_metadata;
  if (!keys) return own;
  return (origin, context) => {
    if (origin === undefined) return undefined;
    if (listsInMetadata(context.gateway, keys).some((origins) => listed(origins)(origin, context))) return origin;
    return config.allow_origins === '*' ? undefined : own(origin, context);
  };
}

function reviewOrigins(config: Config, reader: PluginReader): void {
  if (config.allow_origins_by_regex) return;
  const origins = config.allow_origins;
  for (const origin of origins.split(',').filter((each) => /:\/\/.*[*/ ]/.test(each))) {
    reader.warn('cors-origin-never-matches', `no browser sends the origin "${reader.quoted(origin)}"`, 'allow_origins');
  }
  if (origins === '**' && config.allow_credential) {
    reader.warn('cors-credentials-for-any-origin', 'allow_origins is ** beside allow_credential', 'allow_origins');
  }
}

export const cors = definePlugin('cors', CORS, (config, reader) => {
  const patternOf = (field: 'allow_origins_by_regex' | 'timing_allow_origins_by_regex') =>
    config[field] && reader.alternatives(config[field], field);
  const pattern = patternOf('allow_origins_by_regex');
  const timingPattern = patternOf('timing_allow_origins_by_regex');
  const allowedOrigin = originRule(config, pattern ? matching(pattern) : listed(config.allow_origins));
  const timingOrigin = timingPattern ? matching(timingPattern) : listed(config.timing_allow_origins ?? '');
  reviewOrigins(config, reader);

  const grant = (context: RequestContext, origin: string) => {
    const { allow_methods: methods, allow_headers: headers, expose_headers: exposed } = config;
    const asked = headers === '**' ? context.header('access-control-request-headers') : headers;
    context.setResponseHeader('access-control-allow-origin', origin);
    context.setResponseHeader('access-control-allow-methods', methods === '**' ? ALL_METHODS : methods);
    context.setResponseHeader('access-control-allow-headers', asked);
    context.setResponseHeader('access-control-max-age', String(config.max_age));
    if (exposed) context.setResponseHeader('access-control-expose-headers', exposed);
    if (config.allow_credential) context.setResponseHeader('access-control-allow-credentials', 'true');
  };

  return {
    probes(gateway) {
      const lists = [config.allow_origins, ...listsInMetadata(gateway, config.allow_origins_by_metadata)];
      const origins = lists.flatMap((each) => each.split(',')).filter((origin) => origin !== '**');
      return [...corsProbes(origins), ...(pattern ? [{ headers: { origin: pattern } }] : [])];
    },
    rewrite(context) {
      SEEN.of(context.exchange).origin = context.header('origin');
      return context.clientMethod === 'OPTIONS' ? PREFLIGHT : undefined;
    },
    headerFilter(context) {
      const { origin } = SEEN.of(context.exchange);
      const allowed = allowedOrigin(origin, context);
      const timing = timingOrigin(origin, context);
      if (config.allow_origins !== '*') context.addResponseHeader('vary', 'Origin');
      if (allowed !== undefined) grant(context, allowed);
      if (timing) context.setResponseHeader('timing-allow-origin', timing);
    },
  };
});
