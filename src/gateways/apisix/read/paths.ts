import { Place } from '../../../manifests/resource';
import { RouteConfig } from './data-plane/config';
import { Translation } from './translation';

export type PathMatch = Required<Pick<RouteConfig, 'paths' | 'vars'>>;

export function exactPath(path: string): PathMatch {
  return { paths: [path], vars: [] };
}

export function prefixPath(translation: Translation, prefix: string, place: Place): PathMatch {
  const bare = prefix.replace(/\/$/, '');
  if (bare !== prefix && bare !== '') {
    translation.report('path-narrower-than-it-looks', place, `on APISIX the prefix ${prefix} does not take ${bare}`);
  }
  return { paths: [prefix, `${bare}/*`], vars: [] };
}

/** It ranks as `/*` does, below every other path. */
export function patternPath(pattern: string): PathMatch {
  return { paths: ['/*'], vars: [['uri', '~~', pattern]] };
}
