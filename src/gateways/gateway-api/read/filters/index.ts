import { Place } from '../../../../manifests/resource';
import { Filter } from '../../../../proxy/filter';
import { RouteFilter } from '../../resources/filters';
import { Reading } from '../reading';
import { corsFilters } from './cors';
import { extensionFilter } from './extension-ref';
import { requestHeaderFilters, responseHeaderFilters } from './headers';
import { mirrorFilters } from './mirror';
import { redirectFilters } from './redirect';
import { rewriteFilters } from './rewrite';

/** The filters of a rule or a backendRef, in the order written. `prefix` is what ReplacePrefixMatch replaces. */
export function compileFilters(
  reading: Reading,
  owner: Place,
  filters: readonly RouteFilter[] = [],
  prefix?: string,
): Filter[] {
  if (filters.length === 0) return [];
  const count = (type: RouteFilter['type']) => filters.filter((filter) => filter.type === type).length;
  const standIns = reading.standIns(owner.at('filters'), {
    severalMirrors: count('RequestMirror') > 1,
    corsWithRedirect: count('CORS') > 0 && count('RequestRedirect') > 0,
  });
  const compiled = filters.flatMap((filter, index) => {
    const place = owner.at('filters', index);
    const doubt = reading.dialect.doubt?.(filter);
    const doubts = doubt ? [reading.notModelled(filter.type, place, doubt)] : [];
    return [...doubts, ...compileFilter(reading, place, filter, prefix)];
  });
  return [...standIns, ...compiled];
}

function compileFilter(reading: Reading, place: Place, filter: RouteFilter, prefix?: string): Filter[] {
  switch (filter.type) {
    case 'RequestHeaderModifier':
      return requestHeaderFilters(reading, place, filter.requestHeaderModifier!);
    case 'ResponseHeaderModifier':
      return responseHeaderFilters(reading, place, filter.responseHeaderModifier!);
    case 'URLRewrite':
      return rewriteFilters(reading, place, filter.urlRewrite!, prefix);
    case 'RequestRedirect':
      return redirectFilters(reading, place, filter.requestRedirect!, prefix);
    case 'RequestMirror':
      return mirrorFilters(reading, place, filter.requestMirror!);
    case 'CORS':
      return corsFilters(reading, place, filter.cors!);
    case 'ExtensionRef':
      return [extensionFilter(reading, place, filter.extensionRef!)];
  }
}
