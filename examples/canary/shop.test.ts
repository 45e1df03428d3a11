import { Chart, Duration, Testing } from 'cdk8s';
import { ApigGateway, Simulator } from 'cdk8s-gateway';
import { beforeEach, expect, test } from 'vitest';
import { Shop } from './shop';

const url = 'http://shop.example.com';
const tester = { 'x-canary': 'always' };
let chart: Chart;
let sim: Simulator;

beforeEach(() => {
  chart = Testing.chart();
  new Shop(chart, 'Shop', new ApigGateway(chart, 'Gateway', { name: 'shop' }));
  sim = Simulator.fromChart(chart);
});

test('the manifests are as reviewed', () => {
  expect(Testing.synth(chart).filter(({ kind }) => kind !== 'Deployment')).toMatchSnapshot();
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
