import { ApiObject, Chart, JsonPatch, Testing } from 'cdk8s';
import { Service } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import { Backend, Balancing, CanaryRoute, Match, Route, Simulator, SynthChecks } from '../../src';
import { chartWith, GATEWAYS, VENDORS } from '../support/gateways';
import { httpRoute, rule } from '../support/http-routes';

const hosts = ['shop.example.com'];
const url = 'http://shop.example.com/';
const api = Backend.fromServiceName('api', 80);

const FIRST_SERVICE = {
  APIG: '/spec/rules/0/http/paths/0/backend/service/name',
  APISIX: '/spec/http/0/backends/0/serviceName',
  Apigee: '/spec/rules/0/backendRefs/0/name',
};

function ingressOf(ingressClassName?: string, annotations = {}) {
  const backend = { service: { name: 'web', port: { number: 80 } } };
  const spec = { ingressClassName, rules: [{ http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] };
  return { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { annotations }, spec };
}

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

  test('a change to a raw object is checked, even after an earlier synth', () => {
    const { chart, gateway } = chartWith(vendor);
    const service = new Service(chart, 'Service', { ports: [{ port: 80 }] });
    new Route(chart, 'Api', { gateway, hosts, backend: Backend.fromService(service) });
    Testing.synth(chart);
    ApiObject.of(service).addJsonPatch(JsonPatch.replace('/spec/ports/0/port', 81));
    expect(() => Testing.synth(chart)).toThrow('has no port 80');
    expect(() => Testing.synth(chart)).toThrow('has no port 80');
  });

  test('objects for other gateways are left alone, and a raw one for this gateway is not', () => {
    const { chart, gateway } = chartWith(vendor);
    new Route(chart, 'Api', { gateway, hosts, backend: api });
    const routeFor = (name) => ({
      ...httpRoute(name, []),
      spec: { parentRefs: [{ name }], rules: [rule('/', 'web')] },
    });
    const foreign = [
      ingressOf(undefined),
      ingressOf('higress', { 'higress.io/timeout': '5' }),
      { ...ingressOf('nginx'), apiVersion: 'extensions/v1beta1' },
      routeFor('istio'),
    ];
    foreign.forEach((object, index) => new ApiObject(chart, `Foreign${index}`, object));
    expect(() => Testing.synth(chart)).not.toThrow();
    new ApiObject(chart, 'Own', vendor === 'Apigee' ? routeFor('shop') : ingressOf('shop'));
    expect(() => Testing.synth(chart)).toThrow(/test\/Own.*missing-service/);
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

test.each(['APIG', 'APISIX'] as const)("on %s, one of a canary's hosts can send its testers elsewhere", (vendor) => {
  const { chart, gateway } = chartWith(vendor);
  const testers = [Match.header('x-canary', 'always')];
  const [canary, debug] = ['canary', 'debug'].map((name) => Backend.fromServiceName(name, 80));
  const both = [...hosts, 'eu.example.com'];
  new CanaryRoute(chart, 'Web', { gateway, hosts: both, stable: api, canary, percent: 0, overrides: testers });
  new Route(chart, 'Debug', { gateway, hosts, matches: testers, backend: debug });
  const headers = { 'x-canary': 'always' };
  const simulator = Simulator.fromChart(chart);
  simulator.verify({ url, headers }, { backend: 'default/debug' });
  simulator.verify({ url: 'http://eu.example.com/', headers }, { backend: 'default/canary' });
});

test('a synth of many charts notices a change to any one of their raw objects', () => {
  const app = Testing.app();
  const charts = ['a', 'b', 'c', 'd'].map((name) => new Chart(app, name));
  const services = charts.flatMap((chart) =>
    Array.from({ length: 60 }, (_, index) => new Service(chart, `Service${index}`, { ports: [{ port: 80 }] })),
  );
  const service = services[170];
  new Route(charts[0], 'Api', { gateway: GATEWAYS.APIG(charts[0]), hosts, backend: Backend.fromService(service) });
  app.synthYaml();
  ApiObject.of(service).addJsonPatch(JsonPatch.replace('/spec/ports/0/port', 81));
  expect(() => app.synthYaml()).toThrow('has no port 80');
});

describe('an app of raw objects', () => {
  function rawChart() {
    const chart = Testing.chart();
    const ingress = new ApiObject(chart, 'Web', ingressOf('apig'));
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
