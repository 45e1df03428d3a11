import { CorsGrant, corsHeaders, corsProbes, isPreflight, preflightHeaders } from '../../../../proxy/cors';
import { Exchange } from '../../../../proxy/exchange';
import { Filter } from '../../../../proxy/filter';
import { State } from '../../../../proxy/state';
import { AnnotationName } from '../../resources/annotations';
import { Annotations } from '../annotations';
import { redirectOf } from './redirects';

const WILDCARD_ORIGIN = /^[^:/*]+:\/\/\*(\.[^*/]+)\/?$/;
const PLAIN_ORIGIN = /^[a-z][\w+.-]*:\/\/[^/*]+$|^null$/;

/** The origin is noted on arrival, since header control may later change it. */
const ALLOWED = new State<{ origin?: string; isPreflight?: boolean }>('request', () => ({}));

export function answeredPreflight(exchange: Exchange): boolean {
  return exchange.request.method === 'OPTIONS' && ALLOWED.of(exchange).isPreflight === true;
}

export function corsOf(annotations: Annotations): Filter | undefined {
  if (!annotations.bool('enable-cors')) return undefined;
  const list = (name: AnnotationName) => (annotations.list(name).includes('*') ? ['*'] : annotations.list(name));
  const origins = list('cors-allow-origin');
  const grant: CorsGrant = {
    methods: list('cors-allow-methods'),
    headers: list('cors-allow-headers'),
    exposedHeaders: list('cors-expose-headers'),
    credentials: annotations.bool('cors-allow-credentials'),
    maxAgeSeconds: annotations.int('cors-max-age'),
  };
  if (origins[0] === '*' && grant.credentials) {
    annotations.report('apig-cors-credentials', 'enable-cors', 'any origin is allowed, with credentials');
  }
  const preflightGrant = { ...grant, exposedHeaders: [] };
  const allows = originTest(annotations, origins);
  const redirect = annotations.once(redirectOf);

  return {
    name: 'cors',
    role: 'cors',
    origin: annotations.at('enable-cors'),
    settings: { origins, ...grant },
    arrive(exchange) {
      const { request, url } = exchange;
      const origin = request.headers.joined('origin');
      // An Envoy route that redirects has no CORS policy.
      const redirects = redirect && (url.scheme === 'http' || !redirect.httpOnly);
      if (!origin || redirects || !allows(origin)) return undefined;
      const allowed = Object.assign(ALLOWED.of(exchange), { origin, isPreflight: isPreflight(request) });
      return allowed.isPreflight ? { status: 200, headers: preflightHeaders(preflightGrant, request) } : undefined;
    },
    // After header control, whose values it replaces.
    deliver(exchange, { headers }) {
      const { origin } = ALLOWED.of(exchange);
      if (!origin || answeredPreflight(exchange)) return;
      Object.entries(corsHeaders(grant, origin)).forEach(([name, value]) => headers.set(name, value));
    },
    probes: () => corsProbes(origins),
  };
}

/** A wildcard is compared by its end alone, so its scheme does not count. */
function originTest(annotations: Annotations, origins: readonly string[]): (origin: string) => boolean {
  if (origins[0] === '*') return () => true;
  const suffixes = origins.flatMap((origin) => WILDCARD_ORIGIN.exec(origin)?.[1] ?? []);
  const exact = new Set(origins.filter((origin) => !origin.includes('*')));
  for (const origin of origins.filter((each) => !WILDCARD_ORIGIN.test(each) && !PLAIN_ORIGIN.test(each))) {
    const message = `no browser's origin matches ${origin}: write scheme://host, with a port if it needs one`;
    annotations.report('apig-unreadable-value', 'cors-allow-origin', message);
  }
  return (origin) => exact.has(origin) || suffixes.some((suffix) => origin.endsWith(suffix));
}
