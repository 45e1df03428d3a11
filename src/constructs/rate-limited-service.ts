import { Construct } from 'constructs';
import { within } from './arguments';
import { Backend } from './backend';
import { RateLimit } from './limit';
import { RouteBaseProps, routeIntent } from './route-base';

/** Props of `RateLimitedService`. */
export interface RateLimitedServiceProps extends RouteBaseProps, RateLimit {
  /** Where requests go. */
  readonly backend: Backend;
}

/** A route that lets a number of requests through in each window, and answers 429 to the rest. */
export class RateLimitedService extends Construct {
  constructor(scope: Construct, id: string, props: RateLimitedServiceProps) {
    super(scope, id);
    const route = within(this, () => routeIntent(this, { ...props, rateLimit: props }, props.backend));
    props.gateway._addRoute({ ...route, backends: [{ backend: props.backend._bind(route.namespace), weight: 1 }] });
  }
}
