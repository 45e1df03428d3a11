import { Chart, Duration, Testing } from 'cdk8s';
import { ApigGateway, ApisixGateway, Simulator } from 'cdk8s-gateway';
import { Secret } from 'cdk8s-plus-28';
import { beforeEach, describe, expect, test } from 'vitest';
import { Shop } from './shop';

const url = 'http://shop.example.com';
const tester = { 'x-canary': 'always' };

function onApig(chart: Chart): void {
  new Shop(chart, 'Shop', new ApigGateway(chart, 'Gateway', { name: 'shop' }));
}

function onApisix(chart: Chart): void {
  const adminKey = { secret: Secret.fromSecretName(chart, 'AdminKey', 'apisix-admin'), key: 'admin-key' };
  const props = { name: 'shop', replicas: 1, adminService: 'apisix-admin', adminKey };
  new Shop(chart, 'Shop', new ApisixGateway(chart, 'Gateway', props));
}

test('the manifests are as reviewed', () => {
  const chart = Testing.chart();
  onApig(chart);
  expect(Testing.synth(chart).filter(({ kind }) => kind !== 'Deployment')).toMatchSnapshot();
});

describe.each([
  ['APIG', onApig],
  ['APISIX', onApisix],
])('on %s', (_, deploy) => {
  let sim: Simulator;

  beforeEach(() => {
    const chart = Testing.chart();
    deploy(chart);
    sim = Simulator.fromChart(chart);
  });

  test('one visitor in ten gets the new version', () => {
    sim.verifyMany({ url }, 2000, { split: { 'default/web-v1': 0.9, 'default/web-v2': 0.1 }, tolerance: 0.025 });
  });

  test('testers always get the new version', () => {
    sim.verifyMany({ url, headers: tester }, 50, { backend: 'default/web-v2' });
  });

  test.each([{}, tester])('the API gets its paths without the prefix, given the headers %o', (headers) => {
    sim.verify({ url: `${url}/api/cart?id=1`, headers }, { backend: 'default/api', upstream: { path: '/cart?id=1' } });
  });

  test('five searches pass in a second, and five more in the next', () => {
    const search = { url: `${url}/search?q=tea` };
    sim.verifyMany(search, 7, { statuses: [200, 200, 200, 200, 200, 429, 429] });
    sim.advance(Duration.seconds(1));
    sim.verifyMany(search, 5, { status: 200 });
  });
});
