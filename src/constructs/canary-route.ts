import { isDeepStrictEqual } from 'node:util';
import { Construct } from 'constructs';
import { ensure, wholeNumber, within } from './arguments';
import { Backend, BACKEND } from './backend';
import { MatchIntent, RouteIntent, ValueMatch } from './intent';
import { Match, MATCHES, subjectOf } from './match';
import { ROUTE_OPTION_FIELDS, routeIntent, RouteOptions } from './route-base';
import { checkProps, Fields, memberOf, NUMBER, required } from './shapes';

/** Where a release stands. Moving between stages renames no object. */
export enum CanaryStage {
  /** Overrides and `percent` decide. */
  IN_PROGRESS = 'IN_PROGRESS',
  /** Every request goes to the canary, and the stable Service can be deleted. */
  PROMOTED = 'PROMOTED',
  /** Every request goes to the stable backend, those with an override too, and the canary's Service can be deleted. */
  ROLLED_BACK = 'ROLLED_BACK',
}

/** Props of `CanaryRoute`. */
export interface CanaryRouteProps extends RouteOptions {
  /** The version that is live. */
  readonly stable: Backend;
  /** The version that is being released. */
  readonly canary: Backend;
  /** The canary's share of the requests that no override takes: a whole number from 0 to 100. */
  readonly percent: number;
  /**
   * Headers, query parameters and cookies, any one of which sends a request to the canary, even at 0 percent.
   * @default - none
   */
  readonly overrides?: Match[];
  /**
   * Where the release stands.
   * @default CanaryStage.IN_PROGRESS
   */
  readonly stage?: CanaryStage;
}

const CANARY_FIELDS: Fields<CanaryRouteProps> = {
  ...ROUTE_OPTION_FIELDS,
  stable: required(BACKEND),
  canary: required(BACKEND),
  percent: required(NUMBER),
  overrides: MATCHES,
  stage: memberOf('CanaryStage', CanaryStage),
};

/** Splits a route's requests between two versions. The canary has every protection that the stable backend has. */
export class CanaryRoute extends Construct {
  constructor(scope: Construct, id: string, props: CanaryRouteProps) {
    super(scope, id);
    within(this, () => checkProps(props, CANARY_FIELDS));
    props.gateway._addRoute(within(this, () => intentOf(this, props)));
  }
}

function intentOf(scope: Construct, props: CanaryRouteProps): RouteIntent {
  const route = routeIntent(scope, props, props.stable);
  // A finished release keeps its shape and points both sides at the winner, so that no object comes or goes.
  const stable = props.stage === CanaryStage.PROMOTED ? props.canary : props.stable;
  const canary = props.stage === CanaryStage.ROLLED_BACK ? props.stable : props.canary;
  const overrides = (props.overrides ?? []).map((override) => overrideOf(override, route.matches));
  const repeated = overrides.find((one, index) =>
    overrides.slice(0, index).some((other) => isDeepStrictEqual(one, other)),
  );
  ensure(!repeated, `overrides has one match on ${repeated && subjectOf(repeated)} twice: remove one`);
  return {
    ...route,
    backends: [{ backend: stable._bind(route.namespace), weight: 1 }],
    canary: {
      backend: canary._bind(route.namespace),
      percent: wholeNumber('percent', props.percent, 0, 100),
      overrides,
      stage: props.stage,
    },
  };
}

function overrideOf({ _intent: match }: Match, matches: readonly MatchIntent[]): ValueMatch {
  ensure(match.on !== 'method', 'overrides takes headers, query parameters and cookies, not methods');
  const fixed = matches.some((each) => subjectOf(each) === subjectOf(match) && each.on !== 'method' && !each.isPattern);
  ensure(!fixed, `matches fixes ${subjectOf(match)}, so an override on it would take every request or none`);
  return match;
}
