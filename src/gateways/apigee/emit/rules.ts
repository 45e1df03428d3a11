import { backendKey } from '../../../constructs/backend';
import {
  BackendIntent,
  CanaryIntent,
  CorsIntent,
  HeaderEditsIntent,
  RedirectIntent,
  WeightedBackendIntent,
} from '../../../constructs/intent';
import { Draft } from '../../../manifests/schema';
import { CorsFilter, RequestRedirect, RouteFilter } from '../../gateway-api/resources/filters';
import { HttpRule } from '../../gateway-api/resources/http-route';
import { httpMatch } from './matches';
import { HttpOwner, isProduct, pathsOf } from './owners';
import { unlessAtHome } from './site';

export type Rule = Draft<HttpRule>;

/** Each rule has one match, which is what ReplacePrefixMatch needs. */
export function rulesOf(owner: HttpOwner): Rule[] {
  const filters = filtersOf(owner);
  const rule = (match: ReturnType<typeof httpMatch>, shares: readonly WeightedBackendIntent[]): Rule => ({
    matches: [match],
    filters: filters.length > 0 ? filters : undefined,
    backendRefs:
      shares.length > 0
        ? shares.map(({ backend, weight }) => ({
            ...backendRef(owner, backend),
            weight: shares.length > 1 ? weight : undefined,
          }))
        : undefined,
  });
  const only = (backend: BackendIntent) => [{ backend, weight: 1 }];

  if (isProduct(owner)) return pathsOf(owner).map((path) => rule(httpMatch(path), only(owner.backend)));
  const { path, matches, backends, canary } = owner;
  if (!canary) return [rule(httpMatch(path, matches), backends)];
  return [
    rule(httpMatch(path, matches), split(backends[0].backend, canary)),
    ...canary.overrides.map((override) => rule(httpMatch(path, [...matches, override]), only(canary.backend))),
  ];
}

function split(stable: BackendIntent, { backend, percent }: CanaryIntent): WeightedBackendIntent[] {
  if (backendKey(stable) === backendKey(backend)) return [{ backend, weight: 1 }];
  return [
    { backend: stable, weight: 100 - percent },
    { backend, weight: percent },
  ];
}

function backendRef(owner: HttpOwner, { target }: BackendIntent) {
  const namespace = target.kind === 'service' ? unlessAtHome(target.namespace, owner.namespace) : undefined;
  return { name: target.name, namespace, port: target.port };
}

function filtersOf(owner: HttpOwner): Draft<RouteFilter>[] {
  const { cors, replaceHost, requestHeaders, responseHeaders, mirror } = owner;
  const { replacePrefix, redirect } = isProduct(owner) ? {} : owner;
  const filters: Draft<RouteFilter>[] = [];
  if (cors) filters.push({ type: 'CORS', cors: corsFilter(cors) });
  if (replaceHost || replacePrefix) {
    const path = replacePrefix ? { type: 'ReplacePrefixMatch' as const, replacePrefixMatch: replacePrefix } : undefined;
    filters.push({ type: 'URLRewrite', urlRewrite: { hostname: replaceHost, path } });
  }
  if (requestHeaders) filters.push({ type: 'RequestHeaderModifier', requestHeaderModifier: modifier(requestHeaders) });
  if (responseHeaders)
    filters.push({ type: 'ResponseHeaderModifier', responseHeaderModifier: modifier(responseHeaders) });
  if (redirect) filters.push({ type: 'RequestRedirect', requestRedirect: redirectFilter(redirect) });
  if (mirror) {
    const percent = mirror.percent < 100 ? mirror.percent : undefined;
    filters.push({ type: 'RequestMirror', requestMirror: { backendRef: backendRef(owner, mirror.backend), percent } });
  }
  return filters;
}

function corsFilter({ origins, methods, headers, exposeHeaders, credentials, maxAgeSeconds }: CorsIntent): CorsFilter {
  const setOf = (items: readonly string[]) => (items.includes('*') ? ['*'] : [...new Set(items)]);
  return {
    allowOrigins: setOf(origins),
    allowMethods: setOf(methods) as CorsFilter['allowMethods'],
    allowHeaders: setOf(headers),
    exposeHeaders: unlessEmpty(setOf(exposeHeaders)),
    allowCredentials: credentials || undefined,
    maxAge: maxAgeSeconds,
  };
}

function modifier({ set, add, remove }: HeaderEditsIntent) {
  const headers = (lines: HeaderEditsIntent['set']) => unlessEmpty(lines.map(([name, value]) => ({ name, value })));
  return { set: headers(set), add: headers(add), remove: unlessEmpty(remove) };
}

function redirectFilter({ scheme, hostname, path, status }: RedirectIntent): RequestRedirect {
  return {
    scheme,
    hostname,
    path: path ? { type: 'ReplaceFullPath', replaceFullPath: path } : undefined,
    statusCode: status as RequestRedirect['statusCode'],
  };
}

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}
