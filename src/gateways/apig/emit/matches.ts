import { Refusal } from '../../../constructs/emitter';
import { MatchIntent, RouteIntent, ValueMatch } from '../../../constructs/intent';
import { subjectOf } from '../../../constructs/match';
import { canMeetBoth, rankOf } from '../../../constructs/precedence';
import { groupBy } from '../../../proxy/collections';
import { escapePattern } from '../../../proxy/pattern';
import { OPEN_SOURCE_PREFIX } from '../resources/annotations';
import { Draft } from './draft';
import { pathKey } from './paths';

const ANNOTATION_NAME = /^[-\w.]{0,62}[a-z0-9]$/i;
/** Header conditions that every request meets. They only raise a route's rank. */
const PADDING = ['regex-match-pseudo-header-method', 'regex-match-pseudo-header-authority'];

export function writeMatches(draft: Draft, matches: readonly MatchIntent[], isPadded = false): void {
  if (matches.filter(({ on }) => on === 'cookie').length > 1) {
    draft.refuse('matches', 'a rule can test only one cookie', 'match one cookie, or a header');
  }
  for (const match of matches) {
    if (match.on === 'method') {
      draft.write('matches', { 'match-method': match.methods.join(' ') });
      continue;
    }
    const [name, value] = annotationOf(match);
    if (!ANNOTATION_NAME.test(name)) {
      draft.refuse(
        'matches',
        `${name} cannot be the name of an annotation`,
        'use a shorter name, of letters, digits and dashes',
      );
    }
    draft.put('matches', OPEN_SOURCE_PREFIX, name, value);
  }
  if (isPadded) PADDING.forEach((name) => draft.put('matches', OPEN_SOURCE_PREFIX, name, '.*'));
}

function annotationOf({ on, name, value, isPattern }: ValueMatch): [name: string, value: string] {
  if (on === 'cookie') return ['regex-match-header-cookie', `(.*;\\s*)?${escapePattern(`${name}=${value}`)}(;.*)?`];
  return [`${isPattern ? 'regex' : 'exact'}-match-${on}-${name}`, value];
}

/** A canary's condition replaces its base's header conditions. With any, an override must be a route of its own. */
export function hasHeaderMatches({ matches }: RouteIntent): boolean {
  return matches.some(({ on }) => on === 'header' || on === 'cookie');
}

export function writeOverride(draft: Draft, { on, name, value, isPattern }: ValueMatch): void {
  // A header's plain value would be read as a pattern, and would let `always` match too.
  const isPlain = !isPattern && (on !== 'header' || value === 'always');
  const test = isPlain
    ? { [`canary-by-${on}-value`]: value }
    : { [`canary-by-${on}-pattern`]: anchored(value, isPattern) };
  draft.write('overrides', {
    canary: true,
    [`canary-by-${on}`]: name,
    ...(on === 'cookie' && value === 'always' ? {} : test),
  });
}

function anchored(value: string, isPattern: boolean): string {
  return `^(?:${isPattern ? value : escapePattern(value)})$`;
}

/** The matches of an override that is a route of its own. */
export function matchesWithOverride(draft: Draft, { matches }: RouteIntent, override: ValueMatch): MatchIntent[] {
  if (matches.some((match) => subjectOf(match) === subjectOf(override))) {
    draft.refuse('overrides', `${subjectOf(override)} is tested in matches too`, 'use another header for the override');
  }
  return [...matches, override];
}

/** Whether a browser's preflight, which is a bare OPTIONS, would miss the route. */
export function needsPreflightRoute(route: RouteIntent): boolean {
  const barsOptions = route.matches.some((match) => match.on === 'method' && !match.methods.includes('OPTIONS'));
  return route.cors !== undefined && (barsOptions || hasHeaderMatches(route));
}

/** Takes only preflights from allowed origins, which the gateway answers itself, so nothing gets round `matches`. */
export function preflightMatches({ matches, cors, scope }: RouteIntent): MatchIntent[] {
  const pattern = (name: string, value: string): ValueMatch => ({ on: 'header', name, value, isPattern: true });
  const methods = matches.find((match) => match.on === 'method')?.methods.join('|') ?? '.+';
  const header = matches.find((match): match is ValueMatch => match.on === 'header');
  const origins = cors!.origins.map((origin) => origin.split('*').map(escapePattern).join('.+'));
  return [
    { on: 'method', methods: ['OPTIONS'] },
    pattern('origin', origins.join('|')),
    // The group's name tells apart routes that differ only in a header's value, which would else be duplicates.
    pattern('access-control-request-method', `(?P<route${scope.node.addr.slice(2, 10)}>${methods})`),
    ...(header
      ? [pattern('access-control-request-headers', `(?i)(.*[, ])?${escapePattern(header.name)}([, ].*)?`)]
      : []),
    ...matches.filter(({ on }) => on === 'query'),
  ];
}

/** One Envoy route: a route itself, or one of its overrides. */
interface Entry {
  readonly route: RouteIntent;
  readonly matches: readonly MatchIntent[];
  /** On APIG. The higher wins. */
  readonly rank: number;
}

/**
 * Makes APIG's order of one host's routes the promised one. An override ranks as one more condition, so routes that
 * should beat it are padded; what is still out of order is refused.
 */
export function rankRoutes(routes: readonly RouteIntent[]): { padded: Set<RouteIntent>; refusals: Refusal[] } {
  const padded = new Set<RouteIntent>();
  const refusals: Refusal[] = [];
  for (const rivals of groupBy(routes, ({ path }) => pathKey(path)).values()) {
    if (rivals.length < 2) continue;
    const canaries = rivals.filter(({ canary }) => canary?.overrides.length);
    for (const route of rivals.filter(({ canary }) => !canary?.overrides.length)) {
      const beats = ({ matches }: RouteIntent) =>
        rankOf(matches) < rankOf(route.matches) && (methodsOf(matches) === '') === (methodsOf(route.matches) === '');
      if (canaries.some(beats)) padded.add(route);
    }
    refusals.push(...inversions(rivals.flatMap((route) => entriesOf(route, padded.has(route)))));
  }
  return { padded, refusals };
}

function methodsOf(matches: readonly MatchIntent[]): string {
  return matches.find((match) => match.on === 'method')?.methods.join('|') ?? '';
}

function entriesOf(route: RouteIntent, isPadded: boolean): Entry[] {
  const oneHeader = rankOf([{ on: 'header', name: '', value: '', isPattern: false }]);
  // Of two routes with methods, APIG tries the one with the shorter list first.
  const rankHere = (matches: readonly MatchIntent[]) =>
    rankOf(matches) + (methodsOf(matches) ? 1e9 - 1e6 * methodsOf(matches).length : 0);
  const overrides = (route.canary?.overrides ?? []).map((override) => {
    const matches = [...route.matches, override];
    return { route, matches, rank: hasHeaderMatches(route) ? rankHere(matches) : rankHere(route.matches) + oneHeader };
  });
  return [
    { route, matches: route.matches, rank: rankHere(route.matches) + (isPadded ? PADDING.length * oneHeader : 0) },
    ...overrides,
  ];
}

function* inversions(entries: readonly Entry[]): Iterable<Refusal> {
  const promised = ({ route }: Entry) => rankOf(route.matches);
  const classes = [...groupBy(entries, (entry) => `${promised(entry)} ${entry.rank}`).values()];
  for (const winners of classes) {
    const ahead = classes
      .filter(([other]) => promised(other) < promised(winners[0]) && other.rank >= winners[0].rank)
      .flat();
    for (const { route, matches } of winners) {
      const rival = ahead.find((other) => canMeetBoth(other.matches, matches));
      if (!rival) continue;
      yield {
        scope: route.scope,
        prop: 'matches',
        why:
          `it would lose requests to the less specific ${rival.route.scope.node.path}, since APIG puts ` +
          'a shorter list of methods first, and counts an override as a header',
        wayOut: 'give both the same methods and only one of them overrides, or make their matches exclude each other',
      };
    }
  }
}
