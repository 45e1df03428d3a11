import { Duration } from 'cdk8s';
import { Secret, Service } from 'cdk8s-plus-28';
import { expect, test } from 'vitest';
import * as typed from '../../src';
import { chartWith } from '../support/gateways';

/** The library as plain JavaScript sees it. */
const lib: any = typed;
const hosts = ['shop.example.com'];
const backend = lib.Backend.fromServiceName('api', 80);
const rate = lib.Rate.perSecond(1);
const ipRule = lib.IpRule.allow('10.0.0.0/8');
const operations = [{ path: lib.PathMatch.prefix('/') }];

function errorOf(make: (context: any) => unknown): string {
  const { chart, gateway } = chartWith('APISIX');
  const add = (type: string, props: object) => new lib[type](chart, 'It', { gateway, hosts, ...props });
  const product = () => add('ApiProduct', { backend });
  try {
    make({ chart, gateway, add, product, secret: Secret.fromSecretName(chart, 'Secret', 'secret') });
  } catch (error) {
    return (error as Error).message;
  }
  return 'no error';
}

test.each<[object, string]>([
  [{ iprule: ipRule }, 'there is no prop iprule. Did you mean "ipRule"?'],
  [{ login: 'basic' }, 'there is no prop login. The props are authentication, backend,'],
  [{ cors: { origin: ['*'] } }, 'there is no prop cors.origin. Did you mean "origins"?'],
  [{ metadata: { nameSpace: 'shop' } }, 'there is no prop metadata.nameSpace'],
  [{ ipRule: { allow: ['10.0.0.0/8'] } }, 'ipRule must be an IpRule, such as'],
  [{ ipRule: null }, 'ipRule cannot be null'],
  [{ authentication: true }, 'authentication must be an Authentication, such as'],
  [{ rateLimit: rate }, 'rateLimit must be an object such as { rate: … }, but is an instance of Rate'],
  [{ rateLimit: { rate, key: 'ip' } }, 'rateLimit.key must be a LimitKey'],
  [{ cors: { origins: ['https://a.example.com'], credentials: 'false' } }, 'cors.credentials must be true or false'],
  [{ path: '/api' }, "path must be a PathMatch, such as PathMatch.prefix('/api'), but is a string"],
  [{ matches: [{ header: 'a' }] }, 'matches[0] must be a Match'],
  [{ timeout: 5 }, 'timeout must be a Duration'],
  [{ hosts: 'shop.example.com' }, 'hosts must be a list, but is a string'],
  [{ hosts: [undefined] }, 'hosts[0] must be a string, but is missing'],
  [{ gateway: undefined }, 'gateway must be an ApigGateway, an ApisixGateway or an ApigeeGateway, but is missing'],
])('a route that is given %o says what is wrong', (props, message) => {
  expect(errorOf(({ add }) => add('Route', { backend, ...props }))).toContain(`test/It: ${message}`);
});

test.each<[string, (context: any) => unknown]>([
  ['test/It: the props must be an object', ({ chart }) => new lib.Route(chart, 'It')],
  ['test/It: canary must be a Backend', ({ add }) => add('CanaryRoute', { stable: backend, percent: 1 })],
  [
    'test/It: stage must be one of CanaryStage.IN_PROGRESS',
    ({ add }) => add('CanaryRoute', { stable: backend, canary: backend, percent: 1, stage: 'rolled-back' }),
  ],
  ['test/It: there is no prop rateLimit', ({ add }) => add('RateLimitedService', { backend, rate, rateLimit: {} })],
  ['test/It: there is no prop path', ({ add }) => add('ApiProduct', { backend, ...operations[0] })],
  ['test/It/free: there is no prop qouta', ({ product }) => product().addTier('free', { operations, qouta: rate })],
  [
    'test/It/free: there is no prop operations[0].method.',
    ({ product }) => product().addTier('free', { operations: [{ ...operations[0], method: 'GET' }] }),
  ],
  ['there is no prop cert', ({ gateway, secret }) => gateway.addHost(hosts[0], { cert: secret })],
  ['certificate must be a Secret', ({ gateway }) => gateway.addHost(hosts[0], { certificate: 'shop-tls' })],
  ['test/It: there is no prop iprule', ({ chart }) => new lib.ApigGateway(chart, 'It', { name: 'a', iprule: ipRule })],
  ['failOpen must be true or false', ({ chart }) => new lib.ApigeeGateway(chart, 'It', { name: 'a', failOpen: 'no' })],
  ['adminKey must be an object', ({ chart }) => new lib.ApisixGateway(chart, 'It', { name: 'a', adminService: 'a' })],
  ['there is no prop iprule', () => new lib.ApigHostExtension({ iprule: ipRule })],
  ['there is no prop vary', () => new lib.ResponseCachePolicy({ ttl: Duration.seconds(1), vary: ['a'] })],
  ['protocol must be one of BackendProtocol.HTTP', () => lib.Backend.fromServiceName('a', 80, { protocol: 'https' })],
  ['for a name, use fromServiceName', () => lib.Backend.fromService('api')],
  ['the value of cookie beta must', () => lib.Match.cookie('beta')],
  ["a query parameter's value must", () => lib.Match.query('beta')],
])('other calls say: %s', (message, make) => {
  expect(errorOf(make)).toContain(message);
});

test('a prop that is undefined counts as left out', () => {
  expect(errorOf(({ add }) => add('Route', { backend, ipRule: undefined, other: undefined }))).toBe('no error');
});

test.each<(context: any) => unknown>([
  ({ product }) => product().addTier('free', { operations }).addConsumer('acme', { key: 'hunter2' }),
  ({ chart }) => new lib.ApisixGateway(chart, 'It', { name: 'a', adminService: 'a', adminKey: 'hunter2' }),
  ({ add }) => add('Route', { backend, requestHeaders: { set: { Authorization: 'Bearer hunter2\n' } } }),
  ({ add }) => add('Route', { redirect: { url: 'https://ann:hunter2@a.example.com' } }),
  () => lib.Authentication.basic('ann:hunter2'),
  () => lib.Match.header('x-token', 'hunter2 '),
  () => lib.Match.query('token', 'hunter2='),
  () => lib.Match.cookie('beta', 'hunter2;'),
])('an error shows no credential (%#)', (make) => {
  expect(errorOf(make)).toContain(' must ');
  expect(errorOf(make)).not.toContain('hunter2');
});

test("a Service's port can be picked by its name", () => {
  const { chart, gateway } = chartWith('APISIX');
  const ports = [
    { name: 'metrics', port: 9090 },
    { name: 'http', port: 80 },
  ];
  const service = new Service(chart, 'Api', { ports });
  new lib.Route(chart, 'Route', { gateway, hosts, backend: lib.Backend.fromService(service, { portName: 'http' }) });
  lib.Simulator.fromChart(chart).verify({ url: `http://${hosts[0]}` }, { port: 80 });
  expect(() => lib.Backend.fromService(service, { portName: 'web' })).toThrow("Its ports' names: metrics, http");
});
