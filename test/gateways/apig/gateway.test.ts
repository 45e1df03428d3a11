import { ApiObject, App, Chart, JsonPatch } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import {
  apig,
  ApigGateway,
  ApigGatewayProps,
  ApigNetworkType,
  ApigSecurityGroupType,
  ApigSize,
  ApigTracer,
  IpRule,
  Route,
  Simulator,
} from '../../../src';
import { HOST, HTTP, service, Shop } from './shop';

const specOf = (props: Partial<ApigGatewayProps>) => new Shop(props).manifests()[0].spec;

test('a gateway is an ApigConfig and an IngressClass with its name, in no namespace', () => {
  const chart = new Chart(new App(), 'chart', { namespace: 'shop' });
  new ApigGateway(chart, 'Gateway', { name: 'edge' });
  expect(chart.toJson()).toMatchObject([
    { kind: 'ApigConfig', spec: { name: 'edge', ingress: { local: { ingressClass: 'edge' } } } },
    {
      kind: 'IngressClass',
      spec: { controller: 'apig.alibabacloud.com/ingress', parameters: { kind: 'ApigConfig', name: 'edge' } },
    },
  ]);
  expect(chart.toJson().map(({ metadata }) => metadata)).toEqual([{ name: 'edge' }, { name: 'edge' }]);
});

test('every setting of a new instance is written', () => {
  const spec = specOf({
    instanceName: 'Shop',
    ingressClassName: 'public',
    size: ApigSize.MEDIUM_X2,
    networkType: ApigNetworkType.INTERNET_AND_INTRANET,
    vSwitches: ['vsw-1', 'vsw-2'],
    securityGroupType: ApigSecurityGroupType.ENTERPRISE,
    tlsAcceleration: false,
    ipRule: IpRule.deny('192.0.2.0/24'),
    accessLogs: {},
    tracing: { percent: 0, tracer: ApigTracer.X_TRACE },
    watchNamespace: 'shop',
    gatewayApi: { gatewayClass: 'apig' },
  });
  expect(spec).toEqual({
    name: 'Shop',
    common: {
      instance: { spec: 'apigw.medium.x2' },
      network: { networkType: 'InternetAndIntranet', vSwitches: ['vsw-1', 'vsw-2'] },
      securityGroupType: 'enterprise',
    },
    global: { tls: { enableHardwareAcceleration: false }, ipAccessControl: { blacklist: ['192.0.2.0/24'] } },
    monitor: { logging: { sls: { reuseProject: '' } }, tracing: { xTrace: { sampleRate: '0' } } },
    ingress: { local: { ingressClass: 'public', watchNamespace: 'shop' } },
    gatewayAPI: { local: { enable: true, gatewayClass: 'apig' } },
  });
});

describe('adopting', () => {
  const id = 'gw-1';

  test('overrides nothing unless asked to', () => {
    expect(specOf({ adopt: { id } })).toMatchObject({ id, override: false });
    expect(specOf({ adopt: { id, overwrite: true, resetUnstated: true } })).toMatchObject({ id, override: true });
  });

  test.each<[Partial<ApigGatewayProps>, RegExp]>([
    [
      { adopt: { id, overwrite: true }, tlsAcceleration: true },
      /would reset the instance's watchNamespace, ipRule, accessLogs, tracing/,
    ],
    [{ adopt: { id }, ipRule: IpRule.allow('10.0.0.0/8') }, /ipRule would have no effect/],
    [{ adopt: { id }, size: ApigSize.LARGE_X1 }, /size cannot change an adopted/],
    [{ adopt: { id: 'shop' } }, /adopt.id must/],
  ])('refuses %j', (props, message) => {
    expect(() => new Shop(props)).toThrow(message);
  });
});

test.each<[Partial<ApigGatewayProps>, RegExp]>([
  [{ controllerVersion: '1.0.9', gatewayApi: {} }, /shop\/Gateway: gatewayApi needs APIG controller 1.1.0/],
  [{ controllerVersion: '1.0.9', networkType: ApigNetworkType.INTERNET_AND_INTRANET }, /InternetAndIntranet needs/],
  [{ gatewayVersion: 'latest' }, /gatewayVersion must be three numbers/],
  [{ watchNamespace: '' }, /watchNamespace must be/],
  [{ vSwitches: [] }, /one or two ids/],
  [{ consoleSettings: { xffTrustedNum: 11 } }, /consoleSettings.xffTrustedNum/],
])('refuses %j', (props, message) => {
  expect(() => new Shop(props)).toThrow(message);
});

test('IP rules see the client behind a trusted proxy', () => {
  const shop = new Shop({ consoleSettings: { xffTrustedNum: 1 } });
  shop.route('web', { ipRule: IpRule.allow('10.0.0.0/8') });
  const from = (chain: string) => shop.simulator().send({ url: HTTP, headers: { 'x-forwarded-for': chain } }).status;
  expect([from('192.0.2.1, 10.0.0.1'), from('10.0.0.1, 192.0.2.1')]).toEqual([200, 403]);
});

test('a gateway that is owned elsewhere gets routes and no wiring', () => {
  const chart = new Chart(new App(), 'team', { namespace: 'team' });
  const gateway = ApigGateway.fromIngressClassName(chart, 'Gateway', 'edge', {
    consoleSettings: { enableSlashMerge: true },
  });
  new Route(chart, 'Web', { gateway, hosts: [HOST], backend: service('web') });
  expect(chart.toJson().map(({ kind }) => kind)).toEqual(['Ingress']);
  Simulator.fromChart(chart).verify({ url: `${HTTP}//a` }, { backend: 'team/web', upstream: { path: '/a' } });
});

test('two gateways in one app serve only their own routes', () => {
  const shop = new Shop();
  shop.route('web');
  shop.route('intranet', { gateway: new ApigGateway(shop.chart, 'Inner', { name: 'inner' }) });
  const backends = ['shop', 'inner'].map((via) => shop.simulator().send({ url: HTTP, via }).backend);
  expect(backends).toEqual(['default/web', 'default/intranet']);
});

test('a route outside the watched namespace is a synth error', () => {
  const shop = new Shop({ watchNamespace: 'other' });
  shop.route('web');
  expect(() => shop.manifests()).toThrow(/construct shop\/web.*watches only namespace other/);
});

test('patches reach the manifests, and the checks', () => {
  const shop = new Shop();
  const route = ApiObject.of(shop.route('web'));
  ApiObject.of(shop.gateway).addJsonPatch(JsonPatch.add('/spec/name', 'patched'));
  expect(shop.manifests()[0].spec.name).toBe('patched');
  route.metadata.addAnnotation('nginx.ingress.kubernetes.io/auth-url', 'https://auth.example.com');
  expect(() => shop.manifests()).toThrow(/apig-lost-protection/);
});

test("the L1 writes the vendor's spelling", () => {
  const chart = new Chart(new App(), 'chart');
  const spec = {
    gatewayApi: { local: { enable: true } },
    globalSettings: { tls: { enableHardwareAcceleration: false } },
  };
  new apig.ApigConfig(chart, 'Config', { metadata: { name: 'edge' }, spec });
  expect(chart.toJson()[0].spec).toEqual({ gatewayAPI: spec.gatewayApi, global: spec.globalSettings });
});
