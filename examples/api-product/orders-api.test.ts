import { Chart, Duration, Testing } from 'cdk8s';
import { ApigeeGateway, ApisixGateway, Simulator } from 'cdk8s-gateway';
import { Secret } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import { OrdersApi } from './orders-api';

/** Apigee keeps apps and their keys outside Kubernetes, so the test supplies them. */
function onApigee(chart: Chart): Simulator {
  new OrdersApi(chart, 'Orders', new ApigeeGateway(chart, 'Gateway', { name: 'orders' }));
  const apps = [
    { name: 'hobby', key: 'free-key', products: ['free'] },
    { name: 'acme', key: 'paid-key', products: ['paid'] },
  ];
  return Simulator.fromChart(chart, { apps });
}

/** On APISIX consumers are objects, and their keys are in Secrets. */
function onApisix(chart: Chart): Simulator {
  const keyIn = (name: string) => ({ secret: Secret.fromSecretName(chart, name, name), key: 'key' });
  const gateway = new ApisixGateway(chart, 'Gateway', {
    name: 'orders',
    replicas: 1,
    adminService: 'apisix-admin',
    adminKey: keyIn('apisix-admin-key'),
  });
  const api = new OrdersApi(chart, 'Orders', gateway);
  api.free.addConsumer('hobby', { key: keyIn('hobby') });
  api.paid.addConsumer('acme', { key: keyIn('acme') });
  const secrets = { 'default/hobby': { key: 'free-key' }, 'default/acme': { key: 'paid-key' } };
  return Simulator.fromChart(chart, { secrets });
}

const search = { url: 'http://api.example.com/v1/search?q=tea' };
const order = { url: 'http://api.example.com/v1/orders', method: 'POST' };
const free = { 'x-api-key': 'free-key' };
const paid = { 'x-api-key': 'paid-key' };

test('the manifests are as reviewed', () => {
  const chart = Testing.chart();
  onApigee(chart);
  expect(Testing.synth(chart).filter(({ kind }) => kind !== 'Deployment')).toMatchSnapshot();
});

describe.each([
  ['Apigee', onApigee],
  ['APISIX', onApisix],
])('on %s', (_, start) => {
  test('a request with no key is refused', () => {
    start(Testing.chart()).verify(search, { status: 401, noBackend: true });
  });

  test('only a paid key opens a paid operation', () => {
    const sim = start(Testing.chart());
    sim.verify({ ...order, headers: free }, { statusIn: [401, 403], noBackend: true });
    sim.verify({ ...order, headers: paid }, { status: 200, backend: 'default/orders' });
  });

  test('the free quota is spent after 100 searches, and is back a day later', () => {
    const sim = start(Testing.chart());
    sim.verifyMany({ ...search, headers: free }, 100, { status: 200 });
    sim.verify({ ...search, headers: free }, { status: 429 });
    sim.verify({ ...search, headers: paid }, { status: 200 });
    sim.advance(Duration.days(1));
    sim.verify({ ...search, headers: free }, { status: 200 });
  });
});
