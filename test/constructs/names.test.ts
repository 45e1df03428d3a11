import { Chart, Testing } from 'cdk8s';
import { Deployment, Secret } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import { ApiProduct, Backend, CanaryRoute, Match, PathMatch, Route, Simulator } from '../../src';
import { chartWith, GATEWAYS, VENDORS, Vendor } from '../support/gateways';

const SUBDOMAIN = /^(?=.{1,253}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const LONG_HOST = `${['a', 'b', 'c'].map((letter) => letter.repeat(63)).join('.')}.example.com`;
const HOSTS = ['shop.example.com', '*.example.com', 'any.example.com', LONG_HOST];
const IDS = ['Shop_API', '_v1.', 'a..b', '订单', '支付', 'Ünï Code', `${'x'.repeat(300)}_`];

const stable = Backend.fromServiceName('stable', 80);
const canary = Backend.fromServiceName('canary', 80);

function addCanary(chart: Chart, gateway, id: string, path: string, props = {}) {
  const overrides = [Match.header('x-canary', 'always')];
  const route = { gateway, hosts: HOSTS, path: PathMatch.prefix(path), stable, canary, overrides };
  return new CanaryRoute(chart, id, { ...route, percent: 10, ...props });
}

const namesIn = (chart: Chart) => Testing.synth(chart).map(({ kind, metadata }) => `${kind}/${metadata.name}`);

function expectValidAndDistinct(chart: Chart) {
  const names = namesIn(chart);
  expect(names.filter((name) => !SUBDOMAIN.test(name.split('/')[1]))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
}

describe.each(VENDORS)('on %s', (vendor: Vendor) => {
  test('any construct id and any host gives names that an API server takes', () => {
    const { chart, gateway } = chartWith(vendor);
    const certificate = Secret.fromSecretName(chart, 'Certificate', 'certificate');
    for (const host of HOSTS) gateway.addHost(host, { certificate });
    IDS.forEach((id, index) => addCanary(chart, gateway, id, `/${index}`));
    expectValidAndDistinct(chart);
    const request = { url: 'https://any.example.com/3', headers: { 'x-canary': 'always' } };
    Simulator.fromChart(chart).verify(request, { backend: 'default/canary' });
  });

  test('so does a name of the greatest length, with its suffixes', () => {
    const { chart, gateway } = chartWith(vendor);
    addCanary(chart, gateway, 'Web', '/', { metadata: { name: 'w'.repeat(253) } });
    expectValidAndDistinct(chart);
  });

  test('and so does a chart whose names have no hashes', () => {
    const chart = new Chart(Testing.app(), 'shop', { disableResourceNameHashes: true });
    const gateway = GATEWAYS[vendor](chart);
    const hosts = HOSTS.slice(0, 3);
    ['a_b', 'a.b', 'a-b'].forEach((id, index) => addCanary(chart, gateway, id, `/${index}`, { hosts }));
    expectValidAndDistinct(chart);
  });

  test('another percentage and another route rename nothing', () => {
    const [before, after] = [chartWith(vendor), chartWith(vendor)];
    addCanary(before.chart, before.gateway, 'Shop_API', '/a');
    addCanary(after.chart, after.gateway, 'Shop.API', '/b');
    addCanary(after.chart, after.gateway, 'Shop_API', '/a', { percent: 50 });
    expect(namesIn(after.chart)).toEqual(expect.arrayContaining(namesIn(before.chart)));
  });

  test('a name that the user gives is never altered, and a bad one fails synth', () => {
    const { chart, gateway } = chartWith(vendor);
    new Route(chart, 'Api', { gateway, hosts: [HOSTS[0]], backend: stable, metadata: { name: 'Shop_API' } });
    expect(() => Testing.synth(chart)).toThrow(/test\/Api\/Resource.*metadata\.name: must be.*invalid-object/);
  });

  test('two objects of one name in a chart fail synth, as one would replace the other', () => {
    const { chart, gateway } = chartWith(vendor);
    for (const id of ['a', 'b']) {
      const path = PathMatch.prefix(`/${id}`);
      new Route(chart, id, { gateway, hosts: [HOSTS[0]], path, backend: stable, metadata: { name: 'api' } });
    }
    expect(() => Testing.synth(chart)).toThrow(/test\/b\/Resource.*test\/a\/Resource.*duplicate-object/);
  });
});

test("an APISIX consumer's name has no dots, which its username may not have", () => {
  const { chart, gateway } = chartWith('APISIX');
  const product = new ApiProduct(chart, 'Orders_v1.2', { gateway, hosts: [HOSTS[0]], backend: stable });
  const tier = product.addTier('t'.repeat(63), { operations: [{ path: PathMatch.prefix('/') }] });
  tier.addConsumer('acme', { key: { secret: Secret.fromSecretName(chart, 'Key', 'acme'), key: 'key' } });
  expectValidAndDistinct(chart);
  expect(namesIn(chart).filter((name) => name.includes('.'))).toEqual([]);
});

test('a workload that cdk8s gives a bad name fails synth too', () => {
  const { chart, gateway } = chartWith('APIG');
  new Route(chart, 'Api', { gateway, hosts: [HOSTS[0]], backend: stable });
  new Deployment(chart, 'Web_v1', { containers: [{ image: 'web' }] });
  expect(() => Testing.synth(chart)).toThrow(/test\/Web_v1\/Resource.*metadata\.name: must be.*invalid-object/);
});
