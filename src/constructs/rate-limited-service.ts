import { Construct } from 'constructs';
import { within } from './arguments';
import { Backend, BACKEND } from './backend';
import { RATE_LIMIT_FIELDS, RateLimit } from './limit';
import { ROUTE_BASE_FIELDS, RouteBaseProps, routeIntent } from './route-base';
import { checkProps, Fields, required } from './shapes';

/** Props of `RateLimitedService`. */
export interface RateLimitedServiceProps extends RouteBaseProps, RateLimit {
  /** Where requests go. */
  readonly backend: Backend;
}

const SERVICE_FIELDS: Fields<RateLimitedServiceProps> = {
  ...ROUTE_BASE_FIELDS,
  ...RATE_LIMIT_FIELDS,
  backend: required(BACKEND),
};

/** A route that lets a number of requests through in each window, and answers 429 to the rest. */
export class RateLimitedService extends Construct {
  constructor(scope: Construct, id: string, props: RateLimitedServiceProps) {
    super(scope, id);
    within(this, () => checkProps(props, SERVICE_FIELDS));
    const route = within(this, () => routeIntent(this, { ...props, rateLimit: props }, props.backend));
    props.gateway._addRoute({ ...route, backends: [{ backend: props.backend._bind(route.namespace), weight: 1 }] });
  }
}
