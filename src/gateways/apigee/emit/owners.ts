import { MatchIntent, PathIntent, ProductIntent, RouteIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { coversPath } from '../../../constructs/path-match';
import { compareText } from '../../../proxy/collections';

/** What becomes HTTPRoutes. */
export type HttpOwner = RouteIntent | ProductIntent;

export function isProduct(owner: HttpOwner): owner is ProductIntent {
  return 'tiers' in owner;
}

export function httpOwners({ routes, products }: Intents): HttpOwner[] {
  return [...routes, ...products];
}

export function matchesOf(owner: HttpOwner): readonly MatchIntent[] {
  return isProduct(owner) ? [] : owner.matches;
}

export function pathKey({ kind, value }: PathIntent): string {
  return `${value} ${kind}`;
}

/** A route's path, or those of a product's operations that no other encloses. */
export function pathsOf(owner: HttpOwner): PathIntent[] {
  if (!isProduct(owner)) return [owner.path];
  const all = owner.tiers.flatMap(({ operations }) => operations.map(({ path }) => path));
  const byKey = new Map(all.map((path) => [pathKey(path), path]));
  const outermost = [...byKey.values()].filter((path) => !enclosing(path).some((outer) => byKey.has(pathKey(outer))));
  return outermost.sort((a, b) => compareText(pathKey(a), pathKey(b)));
}

/** Every other path that covers this one. */
export function enclosing(path: PathIntent): PathIntent[] {
  const segments = path.value.split('/');
  const starts = new Set(segments.map((_, last) => segments.slice(0, last + 1).join('/') || '/'));
  return [...starts]
    .map((value): PathIntent => ({ kind: 'prefix', value }))
    .filter((outer) => !coversPath(path, outer));
}
