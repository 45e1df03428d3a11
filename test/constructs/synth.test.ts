import { ApiObject, Chart, JsonPatch, Testing } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import { Backend, Balancing, Match, Route, Simulator, SynthChecks } from '../../src';
import { chartWith, GATEWAYS, VENDORS } from '../support/gateways';

const hosts = ['shop.example.com'];
const url = 'http://shop.example.com/';
const api = Backend.fromServiceName('api', 80);

const FIRST_SERVICE = {
  APIG: '/spec/rules/0/http/paths/0/backend/service/name',
  APISIX: '/spec/http/0/backends/0/serviceName',
  Apigee: '/spec/rules/0/backendRefs/0/name',
};

describe.each(VENDORS)('on %s', (vendor) => {
  test('a JSON patch reaches the manifest, the checks and the simulator, even after an earlier synth', () => {
    const { chart, gateway } = chartWith(vendor);
    const object = ApiObject.of(new Route(chart, 'Api', { gateway, hosts, backend: api }));
    Testing.synth(chart);

    object.addJsonPatch(JsonPatch.replace(FIRST_SERVICE[vendor], 'typo'));
    expect(() => Testing.synth(chart)).toThrow(/test\/Api\/Resource.*there is no Service default\/typo/);

    object.metadata.addAnnotation('cdk8s-gateway/external', 'Service/typo');
    Simulator.fromChart(chart).verify({ url }, { backend: 'default/typo' });
  });

  test("objects get the chart's labels and the user's metadata", () => {
    const chart = new Chart(Testing.app(), 'shop', { namespace: 'shop', labels: { team: 'web' } });
    const metadata = { name: 'api', annotations: { owner: 'web' } };
    const route = new Route(chart, 'Api', { gateway: GATEWAYS[vendor](chart), hosts, backend: api, metadata });
    expect(ApiObject.of(route).toJson().metadata).toMatchObject({
      ...metadata,
      namespace: 'shop',
      labels: { team: 'web' },
    });
    Simulator.fromChart(chart).verify({ url }, { backend: 'shop/api' });
  });

  test('routes of equal rank are a tie only if one request can meet both', () => {
    const { chart, gateway } = chartWith(vendor);
    const add = (id: string, match: Match) => new Route(chart, id, { gateway, hosts, backend: api, matches: [match] });
    add('Acme', Match.header('x-tenant', 'acme'));
    add('Other', Match.header('x-tenant', 'other'));
    expect(() => Testing.synth(chart)).not.toThrow();
    add('Beta', Match.header('x-beta', 'on'));
    expect(() => Testing.synth(chart)).toThrow('test/Acme and test/Beta both claim the same requests');
    expect(() => Simulator.fromChart(chart)).toThrow('both claim');
  });

  test("a backend's options cannot be stated in two ways", () => {
    const { chart, gateway } = chartWith(vendor);
    for (const [id, balancing] of Object.entries({ a: Balancing.byClientIp(), b: Balancing.roundRobin() })) {
      new Route(chart, id, {
        gateway,
        hosts: [`${id}.example.com`],
        backend: Backend.fromServiceName('api', 80, { balancing }),
      });
    }
    expect(() => Testing.synth(chart)).toThrow(
      'test/a and test/b state different options for the backend default/api:80',
    );
  });

  test("another vendor's extension is refused, not dropped", () => {
    const { chart, gateway } = chartWith(vendor);
    new Route(chart, 'Api', { gateway, hosts, backend: api, extensions: [{ vendor: 'Other' }] });
    expect(() => Testing.synth(chart)).toThrow(`test/Api: extensions cannot be done on ${vendor}: one is for Other`);
  });
});

test('one app can hold a gateway of each vendor', () => {
  const app = Testing.app();
  const charts = VENDORS.map((vendor) => {
    const chart = new Chart(app, vendor, { namespace: vendor.toLowerCase() });
    new Route(chart, 'Api', { gateway: GATEWAYS[vendor](chart, vendor.toLowerCase()), hosts, backend: api });
    return chart;
  });
  for (const chart of charts) Simulator.fromChart(chart).verify({ url }, { backend: `${chart.namespace}/api` });
});

describe('an app of raw objects', () => {
  const backend = { service: { name: 'web', port: { number: 80 } } };
  const spec = { ingressClassName: 'apig', rules: [{ http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] };
  function rawChart() {
    const chart = Testing.chart();
    const ingress = new ApiObject(chart, 'Web', { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', spec });
    return { chart, ingress };
  }

  test('is checked only once it asks to be, and can declare what exists elsewhere', () => {
    const { chart } = rawChart();
    expect(Testing.synth(chart)).toHaveLength(1);
    SynthChecks.enable(chart);
    expect(() => Testing.synth(chart)).toThrow(/construct test\/Web.*\[missing-service]/);
    SynthChecks.enable(chart, { external: ['Service/default/web'] });
    expect(Testing.synth(chart)).toHaveLength(1);
  });

  test('can waive a finding, with a reason', () => {
    const { chart, ingress } = rawChart();
    SynthChecks.enable(chart);
    ingress.metadata.addAnnotation('cdk8s-gateway/waive.missing-service', 'the operator makes it');
    expect(Testing.synth(chart)).toHaveLength(1);
  });
});
