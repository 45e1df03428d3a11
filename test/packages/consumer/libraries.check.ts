import { Testing } from 'cdk8s';
import * as gw from 'cdk8s-gateway';
import { Secret } from 'cdk8s-plus-28';
import { expect, test } from 'vitest';

// Bundled libraries load on first use, so only using each one shows that it came along and that the runner loads it.
const url = 'http://shop.example.com/orders';
const route = { hosts: ['shop.example.com'], backend: gw.Backend.fromServiceName('api', 80) };

test('patterns, address ranges and password hashes', () => {
  const chart = Testing.chart();
  const auth =
    'ann:$2y$04$fSRnb1FuuzClBXCgwvIshu1jBovohR3nYQwOcITc5Cy7pRHnNCYdy\nbob:$apr1$salt$6ZRRN/zOydZ1URgjE98tO/';
  new gw.Route(chart, 'Route', {
    ...route,
    gateway: new gw.ApigGateway(chart, 'Gateway', { name: 'shop', undocumentedAnnotations: true }),
    matches: [gw.Match.headerPattern('x-version', 'v[0-9]+')],
    ipRule: gw.IpRule.allow('127.0.0.0/8', '2001:db8::/32'),
    authentication: gw.Authentication.basic(new Secret(chart, 'Users', { stringData: { auth } })),
  });
  const sim = gw.Simulator.fromChart(chart);
  const as = (login: string) => ({ url, headers: { 'x-version': 'v2', authorization: `Basic ${btoa(login)}` } });
  sim.verify(as('ann:tea'), { status: 200 });
  sim.verify({ ...as('bob:tea'), clientIp: '2001:db8::1' }, { status: 200 });
  sim.verify(as('bob:coffee'), { status: 401 });
  sim.verify({ ...as('ann:tea'), clientIp: '192.0.2.1' }, { status: 403 });
});

test('scripts and OpenAPI documents', () => {
  const chart = Testing.chart();
  const document = `
    openapi: 3.0.3
    info: { title: Orders, version: '1' }
    paths:
      /orders:
        get:
          parameters: [{ name: page, in: query, schema: { type: integer } }]
          responses: { '200': { description: The orders. } }`;
  const policies = [
    new gw.OasValidationPolicy({ document }),
    new gw.JavascriptPolicy({ source: "context.setVariable('request.header.x-answer', String(6 * 7));" }),
  ];
  const gateway = new gw.ApigeeGateway(chart, 'Gateway', { name: 'shop', policies });
  new gw.Route(chart, 'Route', { ...route, gateway });
  const sim = gw.Simulator.fromChart(chart);
  sim.verify({ url: `${url}?page=2` }, { status: 200, upstream: { headers: { 'x-answer': '42' } } });
  sim.verify({ url: `${url}?page=two` }, { status: 400 });
});

test('L1s, and spelling hints', () => {
  const spec = { hostname: ['shop.example.com'] } as gw.gatewayapi.HttpRouteProps['spec'];
  expect(() => new gw.gatewayapi.HttpRoute(Testing.chart(), 'Route', { spec })).toThrow('Did you mean "hostnames"?');
});
