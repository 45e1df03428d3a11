import { Chart, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { ApigeeGateway, ApigeeGatewayProps, Backend, GkeGatewayClass, Route, Simulator } from '../../../../src';

export const HOST = 'shop.example.com';
export const URL = `http://${HOST}`;
export const REGIONAL = { gatewayClass: GkeGatewayClass.REGIONAL_EXTERNAL, region: 'europe-west1' };

export const backend = (name: string, options = {}) => Backend.fromServiceName(name, 80, options);

/** A chart with an ApigeeGateway, and short ways to add to it and to look at the result. */
export function shop(props: Partial<ApigeeGatewayProps> = {}, namespace?: string) {
  const app = Testing.app();
  const chart = new Chart(app, 'shop', { namespace });
  const gateway = new ApigeeGateway(chart, 'Gateway', { name: 'shop', ...props });
  const on = { gateway, hosts: [HOST] };
  return {
    app,
    chart,
    gateway,
    on,
    /** A route to a Service of the same name. */
    route: (name: string, more = {}) => new Route(chart, name, { ...on, backend: backend(name), ...more }),
    secret: (name: string) => Secret.fromSecretName(chart, `secret-${name}`, name),
    simulate: (options = {}) => Simulator.fromApp(app, options),
    objects: (kind?: string) => Testing.synth(chart).filter((object) => !kind || object.kind === kind),
  };
}
