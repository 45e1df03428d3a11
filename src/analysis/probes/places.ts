import { pathTextsOf, swapCase } from './texts';
import { ANY_HOST, PathRule } from '../../proxy/route';
import { withoutTrailingSlash } from '../../proxy/url';

/** A name that no configuration mentions. */
const UNKNOWN_HOST = 'unknown.invalid';

/** Names that a host pattern covers: for a wildcard, at depth one and at depth two. */
export function hostsIn(pattern: string): string[] {
  if (pattern === ANY_HOST) return [UNKNOWN_HOST];
  return pattern.startsWith('*') ? [`any${pattern.slice(1)}`, `deep.any${pattern.slice(1)}`] : [pattern];
}

/** Names that a host pattern just misses: a wildcard's apex, or a name below an exact one. */
export function hostsBeside(pattern: string): string[] {
  if (pattern === ANY_HOST) return [];
  return [pattern.startsWith('*') ? pattern.replace(/^\*\.?/, '') : `any.${pattern}`];
}

/** Paths that a rule takes, the plainest first. Empty for a pattern that no text could be found for. */
export function pathsIn({ kind, text, pattern }: PathRule): string[] {
  const beyond = { exact: [], segments: ['/', '/x', '/x/y'], characters: ['x', '/', '/x', 'x/y'] }[kind];
  const literal = ['', ...beyond].map((end) => text + end).filter((path) => path === text || !path.includes('//'));
  if (!pattern) return sendable(literal);
  const starts = (path: string) => path.toLowerCase().startsWith(text.toLowerCase());
  const candidates = [text, ...pathTextsOf(pattern).taken, ...literal];
  return sendable(candidates).filter((path) => starts(path) && pattern.test(path));
}

/** Paths at the edge of a rule, on either side of it: a trailing slash, a longer sibling, another letter case. */
export function pathsAround(rule: PathRule): string[] {
  const [plainest = '/'] = pathsIn(rule);
  const bare = withoutTrailingSlash(plainest);
  const near = [bare, `${bare}/`, `${bare}x`, `${bare}/x`, swapCase(plainest)];
  return sendable([...near, ...(rule.pattern ? pathTextsOf(rule.pattern).missed : [])]);
}

/** Other spellings of a path, which a gateway may or may not normalise to it. */
export function spellingsOf(path: string): string[] {
  const escaped = path.replace(/[a-z]/i, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
  return [`/${path}`, `/x/..${path}`, escaped, `${withoutTrailingSlash(path)}%2Fx`].filter((each) => each[0] === '/');
}

function sendable(texts: readonly string[]): string[] {
  const paths = texts.map((text) => (text.startsWith('/') ? text : `/${text}`));
  return [...new Set(paths)].filter((path) => !/[?#]/.test(path));
}
