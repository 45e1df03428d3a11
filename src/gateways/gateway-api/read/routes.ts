import { Place } from '../../../manifests/resource';
import { Filter } from '../../../proxy/filter';
import { Route } from '../../../proxy/route';
import { HttpRule } from '../resources/http-route';
import { AnyRoute, isGrpcRoute, isHttpRoute } from './attached';
import { ANY_CONNECTION, grpcMatch, httpMatch, Match } from './matches';
import { Reading } from './reading';
import { AnyRule, compileRule, RuleContext } from './rules';

/** One match of one rule, for any host. */
export interface Entry {
  readonly match: Match;
  readonly place: Place;
  readonly action: Pick<Route, 'name' | 'origin' | 'chain' | 'destinations'>;
}

/** A route's matches, in the order written. `doubts` bear on all of them. */
export function compileRoute(reading: Reading, route: AnyRoute, doubts: readonly Filter[]): Entry[] {
  const entries = (rule: AnyRule, index: number, context: RuleContext, matches: (place: Place) => Match[]) => {
    const place = route.at('spec', 'rules', index);
    const name = `${route.key} ${rule.name ?? `rule ${index + 1}`}`;
    const action = { name, origin: place, ...compileRule(reading, place, rule, context) };
    return matches(place).map((match, position) => ({ match, action, place: place.at('matches', position) }));
  };

  if (isHttpRoute(route)) {
    return route.body.spec.rules.flatMap((rule, index) => {
      const matches = rule.matches.length > 0 ? rule.matches : [{ path: { type: 'PathPrefix', value: '/' } } as const];
      return entries(rule, index, { doubts, prefix: solePrefix(rule) }, (place) =>
        matches.map((match, position) => httpMatch(reading, place.at('matches', position), match)),
      );
    });
  }
  if (isGrpcRoute(route)) {
    const context = { doubts: [...doubts, ...reading.standIns(route.at('kind'), { grpcRoute: true })] };
    return (route.body.spec.rules ?? []).flatMap((rule, index) =>
      entries(rule, index, context, (place) =>
        (rule.matches?.length ? rule.matches : [{}]).map((match, position) =>
          grpcMatch(reading, place.at('matches', position), match),
        ),
      ),
    );
  }
  return entries(route.body.spec.rules[0], 0, { doubts, isStream: true }, () => [ANY_CONNECTION]);
}

function solePrefix({ matches }: HttpRule): string | undefined {
  return matches.length === 1 && matches[0].path.type === 'PathPrefix' ? matches[0].path.value : undefined;
}
