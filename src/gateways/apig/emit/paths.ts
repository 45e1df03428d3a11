import { PathIntent, RouteIntent } from '../../../constructs/intent';
import { groupBy } from '../../../proxy/collections';
import { escapePattern } from '../../../proxy/pattern';
import { decodeUnreserved } from '../../../proxy/url';
import { Draft } from './draft';

/** The prefixes that take every request which this path does, and the path itself. */
export function enclosing(path: PathIntent): string[] {
  const below = `${path.value}/`;
  const prefixes = [...below.matchAll(/(?<=[^/])\//g)].map(({ index }) => below.slice(0, index));
  return [...['/', ...prefixes].map((value) => pathKey({ kind: 'prefix', value })), pathKey(path)];
}

export function pathKey({ kind, value }: PathIntent): string {
  return `${kind} ${value}`;
}

/**
 * The routes of one host that are written as patterns. APIG tries every Prefix rule before any pattern, so a route
 * that needs one takes with it all the routes that enclose it. Only a plain `/` already comes last.
 */
export function patternRoutes(routes: readonly RouteIntent[], hasAppRoot: boolean): Set<RouteIntent> {
  const needing = routes.filter(needsPattern);
  const taken = new Set(needing.flatMap(({ path }) => enclosing(path)));
  // The app-root redirect ranks just before the patterns.
  if (hasAppRoot) taken.add(pathKey({ kind: 'prefix', value: '/' }));
  const byPath = groupBy(routes, ({ path }) => pathKey(path));
  const enclosers = [...taken].flatMap((key) => byPath.get(key) ?? []);
  return new Set([...needing, ...enclosers.filter((route) => !isPlainRoot(route))]);
}

function isRoot({ kind, value }: PathIntent): boolean {
  return kind === 'prefix' && value === '/';
}

export function isPlainRoot({ path, matches, canary }: RouteIntent): boolean {
  return isRoot(path) && matches.length === 0 && !canary?.overrides.length;
}

function needsPattern({ path, replacePrefix, replacePath, rateLimit }: RouteIntent): boolean {
  // With a rewrite, the gateway takes any path with a special character for a pattern.
  if (path.kind === 'exact') return replacePath !== undefined && escapePattern(path.value) !== path.value;
  // A Prefix rule would have one bucket for its bare path and another for the rest.
  const hasTwoBuckets = Boolean(rateLimit?.perReplica) && !isRoot(path);
  return hasTwoBuckets || replacePath !== undefined || (replacePrefix ?? path.value) !== path.value;
}

/**
 * Of two patterns the longer text wins. So all prefixes get one ending, and exact paths a longer one, and the
 * order of texts is then the order of specificity.
 */
export function writePath(draft: Draft, path: PathIntent, asPattern: boolean) {
  const normal = decodeUnreserved(path.value);
  if (normal !== path.value) draft.refuse('path', `requests for it are matched as ${normal}`, 'write it that way');
  if (!asPattern) return { path: path.value, pathType: path.kind === 'exact' ? 'Exact' : 'Prefix' } as const;
  draft.write('path', { 'use-regex': true });
  const ending = path.kind === 'exact' ? '(?P<exact>$)' : isRoot(path) ? '(.*)' : '(/|$)(.*)';
  return { path: escapePattern(path.value) + ending, pathType: 'ImplementationSpecific' } as const;
}

export function writeRewrite(draft: Draft, { path, replacePrefix, replacePath }: RouteIntent): void {
  const prop = replacePath === undefined ? 'replacePrefix' : 'replacePath';
  const text = replacePath ?? (replacePrefix === path.value ? undefined : replacePrefix);
  if (text === undefined) return;
  if (text.includes('$')) draft.refuse(prop, 'a $ in the new path would be read as a group', 'write it as %24');
  const rest = isRoot(path) ? '/$1' : text === '/' ? '$2' : '$1$2';
  draft.write(prop, { 'rewrite-target': replacePath ?? text + rest });
}
