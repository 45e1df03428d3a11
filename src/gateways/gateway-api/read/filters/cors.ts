import { Place } from '../../../../manifests/resource';
import { corsHeaders, corsProbes, isPreflight, preflightHeaders } from '../../../../proxy/cors';
import { Filter } from '../../../../proxy/filter';
import { HeaderList } from '../../../../proxy/headers';
import { coversHost } from '../../../../proxy/host-index';
import { parseUrl } from '../../../../proxy/url';
import { CorsFilter } from '../../resources/filters';
import { Reading } from '../reading';

export function corsFilters(reading: Reading, place: Place, cors: CorsFilter): Filter[] {
  const { allowOrigins = [], allowCredentials = false } = cors;
  const isAllowed = originTest(allowOrigins);
  const grant = {
    methods: cors.allowMethods ?? [],
    headers: cors.allowHeaders ?? [],
    exposedHeaders: cors.exposeHeaders ?? [],
    credentials: allowCredentials,
    maxAgeSeconds: cors.maxAge,
  };
  const anySite = allowOrigins.find((origin) => /(^|\/)\*(:|$)/.test(origin));
  if (allowCredentials && anySite) {
    reading.report('cors-credentials-for-all', place, `allowCredentials is on, and allowOrigins has ${anySite}`);
  }

  const filter: Filter = {
    name: 'CORS',
    role: 'cors',
    origin: place,
    settings: cors,
    probes: () => corsProbes(allowOrigins),
    access({ request, responseHeaders }) {
      const origin = request.headers.first('origin');
      if (origin === undefined) return undefined;
      if (isPreflight(request))
        return { status: 200, headers: isAllowed(origin) ? preflightHeaders(grant, request) : {} };
      if (isAllowed(origin)) responseHeaders.overlay(HeaderList.from(corsHeaders(grant, origin)));
      return undefined;
    },
  };
  return [...reading.standIns(place, { cors: true }), filter];
}

/** An origin is its scheme, its host and its port, which is the scheme's own unless it is written. */
function originTest(allowOrigins: readonly string[]): (origin: string) => boolean {
  if (allowOrigins.includes('*')) return () => true;
  const patterns = allowOrigins.flatMap((origin) => parseUrl(origin) ?? []);
  return (origin) => {
    const url = parseUrl(origin);
    return patterns.some(
      ({ scheme, port, hostname }) => scheme === url?.scheme && port === url.port && coversHost(hostname, url.hostname),
    );
  };
}
