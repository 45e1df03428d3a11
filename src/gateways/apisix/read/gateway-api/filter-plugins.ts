import { Place } from '../../../../manifests/resource';
import { namespaceOf } from '../../../gateway-api/read/grants';
import {
  CorsFilter, HeaderModifier, RequestMirror, RequestRedirect, RouteFilter, UrlRewrite,
} from '../../../gateway-api/resources/filters';
import { withoutEmpty } from '../plugin-entries';
import { Translation } from '../translation';

type Config = Record<string, unknown>;

interface FilterSite {
  readonly translation: Translation;
  readonly place: Place;
  /** The rule's `PathPrefix` values. */
  readonly prefixes: readonly string[];
}

const DEFAULT_MAX_AGE_SECONDS = 5;

/** The plugin that a standard filter becomes, and the fields that it sets there. */
export function filterPlugin(filter: RouteFilter, site: FilterSite): [name: string, config: Config] | undefined {
  if (filter.requestHeaderModifier) return ['proxy-rewrite', requestHeaders(filter.requestHeaderModifier, site)];
  if (filter.urlRewrite) return ['proxy-rewrite', rewrite(filter.urlRewrite, site)];
  if (filter.responseHeaderModifier) return ['response-rewrite', responseHeaders(filter.responseHeaderModifier)];
  if (filter.requestRedirect) return ['redirect', redirect(filter.requestRedirect, site)];
  if (filter.requestMirror) return ['proxy-mirror', mirror(filter.requestMirror, site)];
  return filter.cors && ['cors', cors(filter.cors, site)];
}

function ignore({ translation, place }: FilterSite, path: readonly string[], message: string): void {
  translation.report('apisix-field-ignored', place.at(...path), message);
}

function valuesByName(headers: HeaderModifier['set'] = []): Record<string, string> {
  return Object.fromEntries(headers.map(({ name, value }) => [name, value]));
}

function requestHeaders({ add = [], set = [], remove }: HeaderModifier, site: FilterSite): Config {
  for (const { name } of [...add, ...set].filter(({ value }) => /\$[\w{]/.test(value))) {
    site.translation.report('header-value-expanded', site.place, `the value of ${name} holds a $`);
  }
  return { headers: withoutEmpty({ add: valuesByName(add), set: valuesByName(set), remove }) };
}

function responseHeaders({ add = [], set, remove }: HeaderModifier): Config {
  const lines = add.map(({ name, value }) => `${name}: ${value}`);
  return { headers: withoutEmpty({ add: lines, set: valuesByName(set), remove }) };
}

function rewrite({ hostname, path }: UrlRewrite, { translation, place, prefixes }: FilterSite): Config {
  const replacement = path?.replacePrefixMatch;
  const config = withoutEmpty({ host: hostname, uri: path?.replaceFullPath });
  if (replacement === undefined || prefixes.length === 0) return config;

  const broken = (message: string) => translation.report('prefix-rewrite-broken', place.at('urlRewrite'), message);
  const slashed = prefixes.find((prefix) => prefix.endsWith('/'));
  if (slashed && slashed !== replacement) broken(`only the path ${slashed} itself is rewritten, and nothing below it`);
  if (!slashed && /.\/$/.test(replacement)) broken(`the slash at the end of ${replacement} is doubled`);

  const start = `^(${prefixes.join('|')})`;
  const pair = replacement === '/' ? [`${start}(?:/(.*))?$`, '/$2'] : [`${start}(/.*)?$`, `${replacement}$2`];
  return { ...config, regex_uri: pair };
}

function redirect({ scheme, hostname, port, path, statusCode }: RequestRedirect, site: FilterSite): Config {
  if (path) ignore(site, ['requestRedirect', 'path'], "a redirect keeps the request's path");
  const authority = [hostname ?? '$host', port].filter(Boolean).join(':');
  return { uri: `${scheme ?? '$scheme'}://${authority}$request_uri`, ret_code: statusCode };
}

function mirror({ backendRef, percent = 100, fraction }: RequestMirror, site: FilterSite): Config {
  const { cluster, resource } = site.translation;
  const { name, port = 80 } = backendRef;
  const namespace = namespaceOf(backendRef, resource);
  cluster.backend(site.place.at('requestMirror', 'backendRef'), namespace, name, port);
  if (percent < 100 || (fraction && fraction.numerator < fraction.denominator)) {
    ignore(site, ['requestMirror'], 'every request is copied, whatever the percent or fraction');
  }
  const scheme = resource.kind === 'GRPCRoute' ? 'grpc' : 'http';
  return { host: `${scheme}://${name}.${namespace}.svc.cluster.local:${port}` };
}

function cors(filter: CorsFilter, site: FilterSite): Config {
  if (filter.maxAge !== DEFAULT_MAX_AGE_SECONDS) ignore(site, ['cors', 'maxAge'], 'a preflight holds for 5 seconds');
  for (const origin of filter.allowOrigins?.filter((each) => each !== '*' && each.includes('*')) ?? []) {
    ignore(site, ['cors', 'allowOrigins'], `origins are compared as text, so ${origin} matches none`);
  }
  return withoutEmpty({
    allow_origins: filter.allowOrigins?.join(','),
    allow_methods: filter.allowMethods?.join(','),
    allow_headers: filter.allowHeaders?.join(','),
    expose_headers: filter.exposeHeaders?.join(','),
    allow_credential: filter.allowCredentials,
  });
}
