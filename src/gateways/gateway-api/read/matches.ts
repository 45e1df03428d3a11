import { Place } from '../../../manifests/resource';
import { methodIn } from '../../../proxy/conditions';
import { escapePattern, literalStart } from '../../../proxy/pattern';
import { compileRe2 } from '../../../proxy/re2';
import { ANY_PATH, Condition, PathRule } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { GrpcMatch } from '../resources/grpc-route';
import { HttpMatch, ValueMatch } from '../resources/http-route';
import { Feature } from './features';
import { Reading } from './reading';
import { headerConditions, queryConditions, unknownCondition, wholePattern } from './value-matches';

export interface Match {
  readonly path: PathRule;
  readonly conditions: readonly Condition[];
  /** Compared from the left, and the higher wins. */
  readonly rank: readonly number[];
  /** The standard does not say how it ranks against the matches that follow it. */
  readonly rankIsOpen?: boolean;
}

export const ANY_CONNECTION: Match = { path: ANY_PATH, conditions: [], rank: [] };

/** The first part of a rank. */
const TIER = { grpc: 3, Exact: 2, RegularExpression: 1, PathPrefix: 0 };

export function isGrpc({ rank }: Match): boolean {
  return rank[0] === TIER.grpc;
}

export function httpMatch(reading: Reading, place: Place, match: HttpMatch): Match {
  const {
    path: { type, value },
    method,
    headers = [],
    queryParams = [],
  } = match;
  const isPattern = type === 'RegularExpression';
  if (!isPattern && value.includes('*')) reading.report('wildcard-in-path', place.at('path'), `${value} has a *`);

  const text = type === 'PathPrefix' ? withoutTrailingSlash(value) : value;
  const { path, conditions } = isPattern
    ? patternPath(reading, place.at('path'), value)
    : { path: { kind: type === 'Exact' ? 'exact' : 'segments', text } satisfies PathRule, conditions: [] };
  const onHeaders = headerConditions(reading, place.at('headers'), headers);
  const gated = gate(reading, place, [
    { conditions: onHeaders, needs: usesPatterns(headers) ? ['patternMatch'] : [] },
    { conditions: method ? [methodIn([method])] : [], needs: method ? ['methodMatch'] : [] },
    { conditions: queryConditions(reading, place.at('queryParams'), queryParams), needs: queryNeeds(queryParams) },
    { conditions, needs: isPattern ? ['patternMatch'] : [] },
  ]);
  const rank = [TIER[type], isPattern ? 0 : text.length, method ? 1 : 0, onHeaders.length, queryParams.length];
  return { path, conditions: gated, rank, rankIsOpen: isPattern };
}

export function grpcMatch(reading: Reading, place: Place, match: GrpcMatch): Match {
  const { type = 'Exact', service = '', method = '' } = match.method ?? {};
  const isPattern = type === 'RegularExpression';
  const part = (name: string) => (isPattern ? `(?:${name || '[^/]+'})` : escapePattern(name) || '[^/]+');
  const { path, conditions } =
    isPattern || (method && !service)
      ? patternPath(reading, place.at('method'), `^/${part(service)}/${part(method)}$`)
      : { path: grpcPath(service, method), conditions: [] };
  const onHeaders = headerConditions(reading, place.at('headers'), match.headers);
  const gated = gate(reading, place, [
    {
      conditions: [...onHeaders, ...conditions],
      needs: isPattern || usesPatterns(match.headers) ? ['patternMatch'] : [],
    },
  ]);
  const rank = [TIER.grpc, service.length, method.length, onHeaders.length];
  return { path, conditions: gated, rank, rankIsOpen: isPattern };
}

function grpcPath(service: string, method: string): PathRule {
  if (!service) return ANY_PATH;
  return { kind: method ? 'exact' : 'characters', text: `/${service}/${method}` };
}

function patternPath(reading: Reading, place: Place, source: string): Pick<Match, 'path' | 'conditions'> {
  const whole = wholePattern(reading, place, source);
  const text = literalStart(source);
  if (!whole) {
    const why = reading.doubt(place, 'a path pattern that is not valid in RE2');
    return { path: { kind: 'characters', text }, conditions: [unknownCondition(place, why)] };
  }
  if (reading.dialect.anchorsPatterns) return { path: { kind: 'characters', text, pattern: whole }, conditions: [] };

  const coversPath: Condition = {
    description: 'the pattern covers the whole path',
    probes: () => [{ path: whole }],
    holds(exchange) {
      const holds = whole.test(exchange.routingPath);
      if (!holds) exchange.cannotModel(`gateways differ on a pattern that matches part of a path (${place.object})`);
      return holds;
    },
  };
  return { path: { kind: 'characters', text, pattern: compileRe2(source) }, conditions: [coversPath] };
}

function usesPatterns(matches: readonly ValueMatch[] = []): boolean {
  return matches.some(({ type }) => type === 'RegularExpression');
}

function queryNeeds(matches: readonly ValueMatch[]): Feature[] {
  if (matches.length === 0) return [];
  return usesPatterns(matches) ? ['queryMatch', 'patternMatch'] : ['queryMatch'];
}

/** What the dialect has is tested first, so that only a request which meets all of that is not modelled. */
function gate(
  reading: Reading,
  place: Place,
  parts: { conditions: readonly Condition[]; needs: Feature[] }[],
): Condition[] {
  const known: Condition[] = [];
  const unknown: Condition[] = [];
  for (const { conditions, needs } of parts) {
    const lacks = needs.flatMap((feature) => reading.lack(feature, place) ?? []);
    (lacks.length > 0 ? unknown : known).push(...lacks.map((why) => unknownCondition(place, why)), ...conditions);
  }
  return [...known, ...unknown];
}
