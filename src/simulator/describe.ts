import { PathRule, Route } from '../proxy/route';
import { Mask } from './mask';

export function describePath({ kind, text, pattern, ignoreCase }: PathRule): string {
  const anyCase = ignoreCase ? ' (any case)' : '';
  if (pattern) return `regex ${pattern.source}`;
  if (kind === 'exact') return `exact ${text}${anyCase}`;
  if (kind === 'segments' || text === '' || text === '/') return `prefix ${text || '/'}${anyCase}`;
  return `starts with ${text}${anyCase}`;
}

/** `prefix /api if method is GET`. */
export function describeMatch({ path, conditions }: Route, mask: Mask): string {
  const demands = conditions.map(({ description }) => mask.condition(description)).join(' and ');
  return demands ? `${describePath(path)} if ${demands}` : describePath(path);
}

export function describeRoute(route: Route, mask: Mask): string {
  return `${route.host} ${describeMatch(route, mask)}`;
}

/** Text from manifests and responses must not move the cursor or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line ? `  ${line}` : line));
}
