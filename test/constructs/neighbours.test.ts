import { Chart, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import * as lib from '../../src';
import { chartWith, GATEWAYS, VENDORS } from '../support/gateways';

const { Backend, CanaryRoute, Match, PathMatch, Route, Simulator } = lib;
const hosts = ['shop.example.com'];
const backend = Backend.fromServiceName('api', 80);

const REFERENCES = {
  APIG: lib.ApigGateway.fromIngressClassName,
  APISIX: lib.ApisixGateway.fromIngressClassName,
  Apigee: lib.ApigeeGateway.fromGatewayName,
};

function synthErrors(chart: Chart): string[] {
  return chart.node.root.node.findAll().flatMap(({ node }) => node.validate());
}

describe.each(VENDORS)('on %s', (vendor) => {
  function shop() {
    const { chart, gateway } = chartWith(vendor);
    const redirect = (id: string, url: string, props = {}) =>
      new Route(chart, id, { gateway, hosts, redirect: { url }, ...props });
    return { chart, gateway, redirect, other: new Chart(chart.node.root as Chart, 'other') };
  }

  test('an app has one construct for a gateway, whether it makes it or refers to it', () => {
    const { other } = shop();
    expect(() => GATEWAYS[vendor](other)).toThrow(/^test\/Gateway and other\/Gateway both stand for .*shop\./);
    expect(() => REFERENCES[vendor](other, 'Same', 'shop')).toThrow('test/Gateway and other/Same both stand for');
    expect(() => REFERENCES[vendor](other, 'Another', 'intranet')).not.toThrow();
  });

  test('a route cannot be put on the gateway of another app, whose synth would miss its errors', () => {
    const { gateway } = shop();
    expect(() => new Route(Testing.chart(), 'Api', { gateway, hosts, backend })).toThrow('gateway is in another App');
  });

  test('routes in two charts cannot share a name, as one would replace the other', () => {
    const { chart, other, gateway } = shop();
    const metadata = { name: 'api' };
    new Route(chart, 'Api', { gateway, hosts, backend, metadata });
    new Route(other, 'Admin', { gateway, hosts, backend, metadata, path: PathMatch.prefix('/admin') });
    expect(synthErrors(chart)).toEqual([expect.stringMatching(/other\/Admin.*test\/Api.*duplicate-object/)]);
  });

  test('an override that a route leaves with no request is one error, which names both', () => {
    const { chart, gateway } = shop();
    const testers = [Match.header('x-canary', 'always')];
    const canary = Backend.fromServiceName('canary', 80);
    const props = { gateway, hosts, stable: backend, canary, percent: 0, overrides: testers };
    new CanaryRoute(chart, 'Web', props);
    new Route(chart, 'Debug', { gateway, hosts, matches: testers, backend });
    expect(synthErrors(chart)).toEqual([expect.stringMatching(/^test\/Web: overrides .* go to test\/Debug, /)]);
    const twice = { ...props, overrides: [...testers, Match.header('X-Canary', 'always')] };
    expect(() => new CanaryRoute(chart, 'Twice', twice)).toThrow('one match on header x-canary twice');
  });

  test('an object that only looks like an extension is refused, not dropped', () => {
    const { chart, gateway } = shop();
    new Route(chart, 'Api', { gateway, hosts, backend, extensions: [{ vendor }] });
    expect(synthErrors(chart)).toEqual([expect.stringMatching(/^test\/Api: extensions .* no class that it knows/)]);
  });

  test('a redirect into its own route fails synth, until the target has a route', () => {
    const { chart, gateway, redirect } = shop();
    redirect('Moved', 'http://shop.example.com/new');
    expect(synthErrors(chart)).toEqual([expect.stringMatching(/test\/Moved.*\/new → .*\/new \[redirect-loop]/)]);
    new Route(chart, 'New', { gateway, hosts, path: PathMatch.prefix('/new'), backend });
    expect(synthErrors(chart)).toEqual([]);
  });

  test('two hosts that redirect to each other are one error', () => {
    const { chart, redirect } = shop();
    redirect('There', 'http://www.example.com');
    redirect('Back', 'http://shop.example.com', { hosts: ['www.example.com'] });
    expect(synthErrors(chart)).toEqual([expect.stringContaining('[redirect-loop]')]);
  });

  test('so is a redirect to plain HTTP on a host that redirects to HTTPS', () => {
    const { chart, gateway, redirect } = shop();
    gateway.addHost(hosts[0], { certificate: Secret.fromSecretName(chart, 'Tls', 'tls') });
    redirect('Down', 'http://shop.example.com');
    expect(synthErrors(chart)).toEqual([expect.stringContaining('[redirect-loop]')]);
  });

  test('a catch-all may redirect to a name that another server could have', () => {
    const { chart, redirect } = shop();
    redirect('Away', 'http://www.example.org/start', { hosts: ['*'] });
    expect(synthErrors(chart)).toEqual([]);
  });
});

test('each listener of a Gateway that is made elsewhere can have a reference of its own', () => {
  const chart = Testing.chart();
  const refer = (id: string, listener: string) => lib.ApigeeGateway.fromGatewayName(chart, id, 'edge', { listener });
  refer('Shop', 'shop');
  refer('Blog', 'blog');
  expect(() => refer('Again', 'blog')).toThrow('test/Blog and test/Again both stand for');
});

test('on APISIX, one key cannot be given to two products, of which it would open only one', () => {
  const { chart, gateway } = chartWith('APISIX');
  const key = { secret: Secret.fromSecretName(chart, 'Key', 'acme'), key: 'key' };
  for (const name of ['orders', 'stock']) {
    const product = new lib.ApiProduct(chart, name, { gateway, hosts, backend });
    product.addTier('free', { operations: [{ path: PathMatch.prefix(`/${name}`) }] }).addConsumer('acme', { key });
  }
  expect(synthErrors(chart)).toEqual([
    expect.stringMatching(/^test\/stock\/free\/acme: key .*test\/orders\/free\/acme/),
  ]);
});

describe('by default, CORS allows what the route asks for', () => {
  const cors = { origins: ['https://app.example.com'] };
  const preflight = (method: string, names: string) => ({
    url: 'http://shop.example.com/v1',
    method: 'OPTIONS',
    headers: {
      origin: cors.origins[0],
      'access-control-request-method': method,
      'access-control-request-headers': names,
    },
  });

  test.each(['APISIX', 'Apigee'] as const)("a product's key, on %s", (vendor) => {
    const { chart, gateway } = chartWith(vendor);
    const product = new lib.ApiProduct(chart, 'Orders', { gateway, hosts, backend, cors });
    const tier = product.addTier('free', { operations: [{ path: PathMatch.prefix('/v1') }] });
    const key = { secret: Secret.fromSecretName(chart, 'Key', 'acme'), key: 'key' };
    if (vendor === 'APISIX') tier.addConsumer('acme', { key });
    Simulator.fromChart(chart).verify(preflight('GET', 'x-api-key'), {
      status: 200,
      headerMatches: { 'access-control-allow-headers': { contains: 'x-api-key' } },
    });
  });

  test.each(['APIG', 'APISIX'] as const)('a password, a header and a method, on %s', (vendor) => {
    const { chart, gateway } = chartWith(vendor);
    const authentication = lib.Authentication.basic(Secret.fromSecretName(chart, 'Users', 'users'));
    const matches = [Match.method('DELETE'), Match.header('x-tenant', 'acme')];
    new Route(chart, 'Api', { gateway, hosts, backend, cors, authentication, matches });
    Simulator.fromChart(chart).verify(preflight('DELETE', 'authorization,x-tenant'), {
      status: 200,
      headers: {
        'access-control-allow-methods': 'DELETE',
        'access-control-allow-headers': 'Content-Type,authorization,x-tenant',
      },
    });
  });
});
