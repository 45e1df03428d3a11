import { App, Chart } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import {
  ApigGateway,
  ApigGatewayProps,
  Backend,
  CanaryRoute,
  CanaryRouteProps,
  Route,
  RouteProps,
  Simulator,
  SimulatorOptions,
} from '../../../src';

export const HOST = 'shop.example.com';
export const HTTP = `http://${HOST}`;
export const HTTPS = `https://${HOST}`;

export const service = (name: string, options = {}) => Backend.fromServiceName(name, 80, options);

/** A chart with a gateway. Unless it says otherwise, a route leads to a Service named as its id. */
export class Shop {
  public readonly app = new App();
  public readonly chart = new Chart(this.app, 'shop');
  public readonly gateway: ApigGateway;

  constructor(props: Partial<ApigGatewayProps> = {}) {
    this.gateway = new ApigGateway(this.chart, 'Gateway', { name: 'shop', ...props });
  }

  public route(id: string, props: Partial<RouteProps> = {}): Route {
    const backend = props.backends || props.redirect ? undefined : service(id);
    return new Route(this.chart, id, { gateway: this.gateway, hosts: [HOST], backend, ...props });
  }

  public canary(id: string, props: Partial<CanaryRouteProps> = {}): CanaryRoute {
    const sides = { stable: service(id), canary: service(`${id}-next`), percent: 0 };
    return new CanaryRoute(this.chart, id, { gateway: this.gateway, hosts: [HOST], ...sides, ...props });
  }

  public secret(name: string, stringData?: Record<string, string>) {
    return stringData
      ? new Secret(this.chart, name, { metadata: { name }, stringData })
      : Secret.fromSecretName(this.chart, name, name);
  }

  public simulator(options?: SimulatorOptions): Simulator {
    return Simulator.fromApp(this.app, options);
  }

  public manifests(): any[] {
    return this.chart.toJson();
  }
}
