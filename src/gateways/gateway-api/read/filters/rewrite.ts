import { Place } from '../../../../manifests/resource';
import { Filter } from '../../../../proxy/filter';
import { UrlRewrite } from '../../resources/filters';
import { Reading } from '../reading';
import { pathAfter } from './path';

export function rewriteFilters(reading: Reading, place: Place, rewrite: UrlRewrite, prefix?: string): Filter[] {
  const { hostname, path } = rewrite;
  const newPath = pathAfter(path, prefix);
  const standIns = reading.standIns(place, {
    hostRewrite: hostname,
    prefixRewrite: path?.type === 'ReplacePrefixMatch',
    fullPathRewrite: path?.type === 'ReplaceFullPath',
  });
  const filter: Filter = {
    name: 'URLRewrite',
    role: 'rewrite',
    origin: place,
    settings: rewrite,
    access(exchange) {
      exchange.request.path = newPath(exchange);
      if (hostname) exchange.request.headers.set('host', hostname);
    },
  };
  return [...standIns, filter];
}
