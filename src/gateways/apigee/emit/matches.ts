import { MatchIntent, PathIntent, ValueMatch } from '../../../constructs/intent';
import { Draft } from '../../../manifests/schema';
import { escapePattern } from '../../../proxy/pattern';
import { HttpMatch } from '../../gateway-api/resources/http-route';

/** Gateway API has no cookie match, so this pattern finds the cookie in the whole header. */
export function cookiePattern({ name, value }: ValueMatch): string {
  return `(.*; *)?${escapePattern(`${name}=${value}`)}(;.*)?`;
}

export function httpMatch(path: PathIntent, matches: readonly MatchIntent[] = []): Draft<HttpMatch> {
  const on = (...subjects: ValueMatch['on'][]) => {
    const found = matches.flatMap((match) => (match.on !== 'method' && subjects.includes(match.on) ? match : []));
    return found.length > 0 ? found.map(valueMatch) : undefined;
  };
  return {
    path: { type: path.kind === 'exact' ? 'Exact' : 'PathPrefix', value: path.value },
    headers: on('header', 'cookie'),
    queryParams: on('query'),
  };
}

function valueMatch(match: ValueMatch) {
  const type = 'RegularExpression' as const;
  if (match.on === 'cookie') return { type, name: 'cookie', value: cookiePattern(match) };
  return { type: match.isPattern ? type : undefined, name: match.name, value: match.value };
}

/** The regular expressions that these become. */
export function patternsOf(matches: readonly MatchIntent[]): string[] {
  const emitted = matches.flatMap((match) => (match.on === 'method' ? [] : valueMatch(match)));
  return emitted.filter(({ type }) => type).map(({ value }) => value);
}
