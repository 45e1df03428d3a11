import { Chart, Testing } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import { Backend, CanaryRoute, CanaryRouteProps, CanaryStage, Match, PathMatch, Route, Simulator } from '../../src';
import { compile } from '../../src/gateways/compile';
import { documentsOf } from '../../src/manifests/synthesized';
import { Exchange } from '../../src/proxy/exchange';
import { Runtime } from '../../src/proxy/runtime';
import { serve } from '../../src/proxy/serve';
import { chartWith, Vendor, VENDORS } from '../support/gateways';

const url = 'http://shop.example.com/';
const hosts = ['shop.example.com'];
const testers = [
  { url, headers: { 'x-canary': 'always' } },
  { url, headers: { cookie: 'beta=on' } },
];

function release(vendor: Vendor, props: Partial<CanaryRouteProps>): Chart {
  const { chart, gateway } = chartWith(vendor);
  new CanaryRoute(chart, 'Web', {
    gateway,
    hosts,
    stable: Backend.fromServiceName('v1', 80),
    canary: Backend.fromServiceName('v2', 80),
    percent: 10,
    overrides: [Match.header('x-canary', 'always'), ...(vendor === 'Apigee' ? [] : [Match.cookie('beta', 'on')])],
    ...props,
  });
  return chart;
}

/** The canary's exact share, found by taking each branch of the split in turn, with no sampling. */
function percentServed(chart: Chart): number {
  const [proxy] = compile(documentsOf(chart)).gateways[0].proxies;
  let weights: readonly number[] = [1];
  let share = 0;
  for (let branch = 0; branch < weights.length; branch++) {
    const choose = (offered: readonly number[]) => ((weights = offered), branch);
    const exchange = new Exchange({ url }, new Runtime({ choose }));
    serve(proxy, exchange);
    if (exchange.attempts[0].endpoint.backend === 'default/v2') share += weights[branch];
  }
  return (100 * share) / weights.reduce((sum, weight) => sum + weight);
}

const namesIn = (chart: Chart) => Testing.synth(chart).map(({ kind, metadata }) => `${kind}/${metadata.name}`);

describe.each(VENDORS)('a release on %s', (vendor) => {
  const names = () => namesIn(release(vendor, {}));
  const overriding = testers.slice(0, vendor === 'Apigee' ? 1 : 2);

  test('serves every whole percentage exactly, and renames nothing on the way', () => {
    for (let percent = 0; percent <= 100; percent++) {
      const chart = release(vendor, { percent });
      expect(percentServed(chart)).toBe(percent);
      expect(namesIn(chart)).toEqual(names());
    }
  });

  test('lets testers in before anyone else', () => {
    const sim = Simulator.fromChart(release(vendor, { percent: 0 }));
    for (const request of overriding) sim.verify(request, { backend: 'default/v2' });
  });

  test.each([
    [CanaryStage.PROMOTED, 'v2', 'v1'],
    [CanaryStage.ROLLED_BACK, 'v1', 'v2'],
  ])('once %s, sends everyone to %s and no longer needs %s', (stage, winner, loser) => {
    const chart = release(vendor, { stage });
    const sim = Simulator.fromChart(chart);
    for (const request of [{ url }, ...overriding]) sim.verifyMany(request, 100, { backend: `default/${winner}` });
    expect(namesIn(chart)).toEqual(names());
    expect(JSON.stringify(Testing.synth(chart))).not.toContain(`Service/${loser}`);
  });

  test('keeps its names when a route is added beside it', () => {
    const chart = release(vendor, {});
    const gateway = chart.node.findChild('Gateway') as CanaryRouteProps['gateway'];
    const backend = Backend.fromServiceName('api', 80);
    new Route(chart, 'Api', { gateway, hosts, path: PathMatch.prefix('/api'), backend, replacePrefix: '/' });
    expect(namesIn(chart)).toEqual(expect.arrayContaining(names()));
  });

  test("is a synth error, naming both, if another chart's route claims the same traffic", () => {
    const chart = release(vendor, {});
    const gateway = chart.node.findChild('Gateway') as CanaryRouteProps['gateway'];
    const other = new Chart(chart.node.root, 'other', { namespace: 'other' });
    new Route(other, 'Home', { gateway, hosts, backend: Backend.fromServiceName('home', 80) });
    expect(() => Testing.synth(other)).toThrow('test/Web and other/Home both claim the same requests');
  });
});
