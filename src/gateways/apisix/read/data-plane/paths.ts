import { Pcre } from '../../../../proxy/pcre';
import type { PathRule } from '../../../../proxy/route';

/** A path of a route, as APISIX's router reads it. */
export interface RoutePath {
  readonly path: PathRule;
  /** The text that a named `*` or `:` segment took. */
  readonly parameterOf?: (uri: string, name: string) => string | undefined;
}

const isParameter = (segment: string) => segment.startsWith('*') || segment.startsWith(':');

/** Its pattern would take every path that has the prefix. */
const PLAIN_PREFIX = /^[^\\^$|?*+()[\]{}:]*\*$/;

export function parsePath(written: string): RoutePath {
  const star = written.indexOf('*');
  if (star < 0) return { path: { kind: 'exact', text: written } };
  const prefix: PathRule = { kind: 'characters', text: written.slice(0, star) };
  const segments = written.split('/');
  if (PLAIN_PREFIX.test(written) || !segments.some(isParameter)) return { path: prefix };

  // APISIX does not escape the other segments.
  const parts = segments.map((segment) => {
    if (!isParameter(segment)) return segment;
    return segment.startsWith('*') ? '(.*)' : '([^/]+)';
  });
  const pattern = new Pcre(`(?s)^${parts.join('/')}\\z`);
  const names = segments.filter(isParameter).map((segment) => segment.slice(1));
  return {
    path: { ...prefix, pattern },
    parameterOf: (uri, name) => (names.includes(name) ? pattern.exec(uri)?.groups[names.indexOf(name) + 1] : undefined),
  };
}
