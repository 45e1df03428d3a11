import { Construct } from 'constructs';
import { distinct, ensure, notEmpty, wholeNumber, within } from './arguments';
import { Backend, BACKEND, backendKey } from './backend';
import { RouteIntent, WeightedBackendIntent } from './intent';
import { Redirect, REDIRECT, redirectIntent } from './redirect';
import { ROUTE_OPTION_FIELDS, routeIntent, RouteOptions } from './route-base';
import { checkProps, Fields, listOf, NUMBER, required, struct } from './shapes';

const MAX_WEIGHT = 1_000_000;
const NEED_A_BACKEND = [
  'replacePrefix',
  'replacePath',
  'replaceHost',
  'requestHeaders',
  'timeout',
  'retries',
  'mirror',
] as const;

/** One of several backends. */
export interface WeightedBackend {
  /** Where its share goes. */
  readonly backend: Backend;
  /** Its share, against the sum of all weights. */
  readonly weight: number;
}

/** Props of `Route`. Give exactly one of `backend`, `backends` and `redirect`. */
export interface RouteProps extends RouteOptions {
  /**
   * Where requests go.
   * @default - `backends` or `redirect` says
   */
  readonly backend?: Backend;
  /**
   * Several backends that share the requests.
   * @default - `backend` or `redirect` says
   */
  readonly backends?: WeightedBackend[];
  /**
   * Where clients are sent instead.
   * @default - `backend` or `backends` says
   */
  readonly redirect?: Redirect;
}

const ROUTE_FIELDS: Fields<RouteProps> = {
  ...ROUTE_OPTION_FIELDS,
  backend: BACKEND,
  backends: listOf(struct<WeightedBackend>({ backend: required(BACKEND), weight: required(NUMBER) })),
  redirect: REDIRECT,
};

/** Leads the requests for some hosts and a path to a backend. */
export class Route extends Construct {
  constructor(scope: Construct, id: string, props: RouteProps) {
    super(scope, id);
    within(this, () => checkProps(props, ROUTE_FIELDS));
    props.gateway._addRoute(within(this, () => intentOf(this, props)));
  }
}

function intentOf(scope: Construct, props: RouteProps): RouteIntent {
  const { backend, backends, redirect } = props;
  ensure(
    [backend, backends, redirect].filter(Boolean).length === 1,
    'give exactly one of backend, backends and redirect',
  );
  if (redirect) {
    const pointless = NEED_A_BACKEND.find((prop) => props[prop] !== undefined);
    ensure(!pointless, `${pointless} cannot go with redirect, which calls no backend`);
    return { ...routeIntent(scope, props), backends: [], redirect: redirectIntent(redirect) };
  }
  const shares = backend ? [{ backend, weight: 1 }] : notEmpty('backends', backends!);
  const route = routeIntent(scope, props, shares[0].backend);
  return { ...route, backends: weighted(shares, route.namespace) };
}

function weighted(shares: readonly WeightedBackend[], namespace: string): WeightedBackendIntent[] {
  const bound = shares.map(({ backend, weight }) => ({
    backend: backend._bind(namespace),
    weight: wholeNumber('each weight in backends', weight, 0, MAX_WEIGHT),
  }));
  const keys = bound.map(({ backend }) => backendKey(backend));
  distinct('backends', keys);
  const hasTraffic = bound.some(({ weight }) => weight > 0);
  ensure(hasTraffic, 'some weight in backends must be above 0');
  return bound;
}
