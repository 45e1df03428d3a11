import { expect, test } from 'vitest';
import { compile } from '../../../../src/gateways/compile';
import { routesOf } from '../../../../src/simulator/inventory';
import { BACKENDS, extension, gateway, product, route, spikeArrest, step, template } from './manifests';

/** For each route, what analysis sees inside Apigee. */
function viewsOf(objects: any[]) {
  const documents = [gateway(), ...objects].map((content) => ({ content, source: {} }));
  const routes = routesOf(compile(documents, { backends: BACKENDS }).gateways[0].proxies);
  const views = routes.map(({ host, path, chain }) => {
    const { inner = [] } = chain.filters.find(({ name }) => name === 'Apigee')!;
    return [
      host + path.text,
      inner.map(({ name, origin }) => (name === 'SpikeArrest' ? origin!.object.split('/')[2] : name)),
    ];
  });
  return Object.fromEntries(views);
}

const onHost = (pattern: string) => `request.header.host ~~ "(?i)${pattern}(:.*)?"`;
const under = (prefix: string) => `(request.path = "${prefix}" or request.path =| "${prefix}/")`;

test('a route sees the steps whose conditions can hold on it', () => {
  const conditions = {
    shop: `${onHost('a[.]com')} and ${under('/shop')}`,
    rest: `${onHost('a[.]com')} and not ${under('/shop')}`,
    wild: onHost('.*[.]b[.]com'),
    puts: 'request.verb = "PUT"',
  };
  const policies = Object.keys(conditions).map((name) => spikeArrest(name));
  const steps = policies.map((policy) => step(policy, conditions[policy.metadata.name]));
  const places = [
    ['a.com', '/shop'],
    ['a.com', '/shopping'],
    ['*.b.com', '/'],
    ['x.b.com', '/'],
    ['*.c.com', '/'],
  ];
  const routes = places.map(([host, prefix], index) => route(`r${index}`, host, prefix));
  const sections = [{ mode: 'REQUEST', flows: [{ name: 'preflow', policies: steps }] }];
  expect(viewsOf([extension(), ...routes, ...template(policies, sections)])).toEqual({
    'a.com/shop': ['shop', 'puts'],
    'a.com/shopping': ['rest', 'puts'],
    '*.b.com': ['wild', 'puts'],
    'x.b.com': ['wild', 'puts'],
    '*.c.com': ['puts'],
  });
});

test('of a flow and an operation for each of many routes, each route sees its own', () => {
  const names = Array.from({ length: 1200 }, (_, index) => `r${index}`);
  const policies = [...names, 'fallback'].map((name) => spikeArrest(name));
  const flows = policies.map((policy, index) => ({
    name: policy.metadata.name,
    condition: names[index] && under(`/${names[index]}`),
    policies: [step(policy)],
  }));
  const views = viewsOf([
    extension({ defaultSecurityEnabled: true }),
    ...[...names, 'other'].map((name) => route(name, 'a.com', `/${name}`)),
    ...product(
      'gold',
      names.map((name) => `/${name}/*`),
    ),
    ...template(policies, [{ mode: 'REQUEST', flows }]),
  ]);
  expect(views).toEqual({
    ...Object.fromEntries(
      names.map((name) => [`a.com/${name}`, ['key check', `quota of gold on GET /${name}/*`, name]]),
    ),
    'a.com/other': ['key check', 'fallback'],
  });
});
