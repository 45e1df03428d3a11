import { Backend, CanaryRoute, Gateway, Match, PathMatch, Rate, RateLimitedService, Route } from 'cdk8s-gateway';
import { Deployment } from 'cdk8s-plus-28';
import { Construct } from 'constructs';

/** A shop's workloads and routes. Nothing here depends on which gateway it is given. */
export class Shop extends Construct {
  constructor(scope: Construct, id: string, gateway: Gateway) {
    super(scope, id);
    const hosts = ['shop.example.com'];
    const api = this.deploy('api', 'example.com/shop/api:3.2');

    new CanaryRoute(this, 'Web', {
      gateway,
      hosts,
      stable: this.deploy('web-v1', 'example.com/shop/web:1.9'),
      canary: this.deploy('web-v2', 'example.com/shop/web:2.0'),
      percent: 10,
      overrides: [Match.header('x-canary', 'always')],
    });

    new Route(this, 'Api', { gateway, hosts, path: PathMatch.prefix('/api'), backend: api, replacePrefix: '/' });

    new RateLimitedService(this, 'Search', {
      gateway,
      hosts,
      path: PathMatch.prefix('/search'),
      backend: api,
      rate: Rate.perSecond(5),
    });
  }

  private deploy(name: string, image: string): Backend {
    const deployment = new Deployment(this, name, { containers: [{ image, portNumber: 8080 }] });
    return Backend.fromService(deployment.exposeViaService({ name, ports: [{ port: 80, targetPort: 8080 }] }));
  }
}
