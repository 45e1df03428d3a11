import { ApiObject, Duration } from 'cdk8s';
import { Deployment, Secret, Service } from 'cdk8s-plus-28';
import { expect, test } from 'vitest';
import * as lib from '../../src';
import { chartWith } from '../support/gateways';

const backend = lib.Backend.fromServiceName('api', 80);
const rate = lib.Rate.perSecond(1);

function route(props: Partial<lib.RouteProps>) {
  const { chart, gateway } = chartWith('APISIX');
  return new lib.Route(chart, 'Api', { gateway, hosts: ['shop.example.com'], backend, ...props });
}

test.each<[Partial<lib.RouteProps>, string]>([
  [{ hosts: [] }, 'hosts must be a list of at least one'],
  [{ hosts: ['https://shop.example.com'] }, 'with no scheme or port, but is "https://shop.example.com"'],
  [{ hosts: ['10.0.0.1'] }, 'not an address'],
  [{ hosts: ['a.example.com', 'A.example.com'] }, 'hosts has a.example.com twice'],
  [{ backend: undefined }, 'exactly one of backend, backends and redirect'],
  [{ backend: undefined, backends: [{ backend, weight: 0 }] }, 'some weight in backends must be above 0'],
  [{ backend: undefined, redirect: { url: '/login' } }, 'be an http or https URL'],
  [{ backend: undefined, redirect: { url: 'https://a.example.com/?x=1' } }, 'no query'],
  [{ backend: undefined, redirect: { url: 'https://a.example.com' }, replacePrefix: '/' }, 'cannot go with redirect'],
  [{ path: lib.PathMatch.exact('/a'), replacePrefix: '/' }, 'replacePrefix needs a prefix'],
  [{ matches: [lib.Match.header('a', '1'), lib.Match.header('A', '2')] }, 'matches has header a twice'],
  [{ cors: { origins: ['*'], credentials: true } }, 'cors.credentials cannot go with *'],
  [{ cors: { origins: ['app.example.com'] } }, 'be scheme://host[:port]'],
  [{ requestHeaders: { set: { a: '1\r\nb: 2' } } }, 'be printable ASCII on one line'],
  [{ requestHeaders: { set: { a: '1' }, remove: ['A'] } }, 'requestHeaders has a twice'],
  [{ requestHeaders: { set: { Host: 'a' } } }, 'use replaceHost'],
  [{ rateLimit: { rate, key: lib.LimitKey.consumer() } }, 'needs authentication'],
  [{ rateLimit: { rate, refusal: { status: 503, redirectUrl: 'https://a.example.com' } } }, 'excludes status'],
  [{ timeout: Duration.seconds(0) }, 'timeout, in milliseconds, must be a whole number from 1'],
])('a route refuses %o at once, and names itself', (props, message) => {
  expect(() => route(props)).toThrow(/^test\/Api: /);
  expect(() => route(props)).toThrow(message);
});

test.each<[string, () => unknown]>([
  ['start with /', () => lib.PathMatch.prefix('api')],
  ['a prefix covers everything below it', () => lib.PathMatch.prefix('/api/*')],
  ['have no query', () => lib.PathMatch.exact('/a?b=1')],
  ['.. segment', () => lib.PathMatch.prefix('/a/../b')],
  ['be valid RE2', () => lib.Match.headerPattern('a', '(?=x)')],
  ['be one of GET', () => lib.Match.method('FETCH')],
  ['be a whole number from 1', () => lib.Rate.perSecond(0.5)],
  ['be an IP address or a CIDR range', () => lib.IpRule.allow('10.0.0.0/40')],
  ['need the protocol HTTPS', () => lib.Backend.fromServiceName('api', 443, { serverName: 'api.example.com' })],
])('a value says that it must %s', (message, make) => {
  expect(make).toThrow(message);
});

test.each([-1, 101, 0.5, NaN])('a canary refuses %d percent', (percent) => {
  const { chart, gateway } = chartWith('APISIX');
  const props = { gateway, hosts: ['a.example.com'], stable: backend, canary: backend, percent };
  expect(() => new lib.CanaryRoute(chart, 'Web', props)).toThrow('percent must be a whole number from 0 to 100');
});

test("a backend checks its port against the Service's own", () => {
  const { chart } = chartWith('APISIX');
  const service = new Service(chart, 'Api', { ports: [{ port: 80, targetPort: 8080 }, { port: 9090 }] });
  expect(() => lib.Backend.fromService(service)).toThrow('test/Api has the ports 80, 9090: pick one with `port`');
  expect(() => lib.Backend.fromService(service, { port: 8080 })).toThrow('`port` cannot be 8080');
  expect(() => lib.Backend.fromService(new Deployment(chart, 'Pods'))).toThrow(
    'must be a Service, but is a Deployment',
  );
});

test('a plain ApiObject can be a backend', () => {
  const { chart, gateway } = chartWith('APISIX');
  const manifest = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'raw' }, spec: { ports: [{ port: 81 }] } };
  const raw = lib.Backend.fromService(new ApiObject(chart, 'Raw', manifest));
  new lib.Route(chart, 'Api', { gateway, hosts: ['a.example.com'], backend: raw });
  lib.Simulator.fromChart(chart).verify({ url: 'http://a.example.com' }, { backend: 'default/raw', port: 81 });
});

test('a host is added once, and cannot leave plain HTTP open beside client certificates', () => {
  const { chart, gateway } = chartWith('APISIX');
  const certificate = Secret.fromSecretName(chart, 'Tls', 'tls');
  gateway.addHost('a.example.com', { certificate });
  expect(() => gateway.addHost('A.example.com', {})).toThrow('the host a.example.com was added already');
  const open = { certificate, clientCa: certificate, redirectHttp: false };
  expect(() => gateway.addHost('b.example.com', open)).toThrow('plain HTTP would get round it');
});

test('an override cannot be on what the route has fixed', () => {
  const { chart, gateway } = chartWith('APISIX');
  const beta = [lib.Match.header('x-beta', 'on')];
  const props = { gateway, hosts: ['a.example.com'], stable: backend, canary: backend, percent: 1 };
  const make = () => new lib.CanaryRoute(chart, 'Web', { ...props, matches: beta, overrides: beta });
  expect(make).toThrow('matches fixes header x-beta');
});
