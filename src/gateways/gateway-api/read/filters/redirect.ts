import { Place } from '../../../../manifests/resource';
import { Filter } from '../../../../proxy/filter';
import { defaultPort, hostnameOf } from '../../../../proxy/url';
import { RequestRedirect } from '../../resources/filters';
import { Reading } from '../reading';
import { pathAfter } from './path';

/** The scheme and the port that a redirect on this listener leads to. */
export function redirectTarget(
  redirect: RequestRedirect,
  listener: { readonly scheme: string; readonly port: number },
) {
  const port = redirect.port ?? (redirect.scheme ? defaultPort(redirect.scheme) : listener.port);
  return { scheme: redirect.scheme ?? listener.scheme, port };
}

export function redirectFilters(reading: Reading, place: Place, redirect: RequestRedirect, prefix?: string): Filter[] {
  const newPath = pathAfter(redirect.path, prefix);
  const standIns = reading.standIns(place, {
    schemeRedirect: redirect.scheme,
    portRedirect: redirect.port,
    pathRedirect: redirect.path,
    rareRedirectStatus: redirect.statusCode > 302,
  });
  const filter: Filter = {
    name: 'RequestRedirect',
    role: 'redirect',
    origin: place,
    settings: redirect,
    access(exchange) {
      const { request, url } = exchange;
      const { scheme, port } = redirectTarget(redirect, url);
      const authority =
        (redirect.hostname ?? hostnameOf(request.host)) + (port === defaultPort(scheme) ? '' : `:${port}`);
      const query = request.query === undefined ? '' : `?${request.query}`;
      return {
        status: redirect.statusCode,
        headers: { location: `${scheme}://${authority}${newPath(exchange)}${query}` },
      };
    },
  };
  return [...standIns, filter];
}
