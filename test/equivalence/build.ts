/** Turns a generated application into constructs. */
import { createHash } from 'node:crypto';
import { Chart, Testing } from 'cdk8s';
import { Secret, Service } from 'cdk8s-plus-28';
import * as lib from '../../src';
import { GATEWAYS, Vendor } from '../support/gateways';
import { Application, Condition, LIMIT_HEADER, NAMESPACES, OFFICE, Path, ProductSpec, RouteSpec } from './application';

export const USER = { username: 'ann', password: 'open-sesame' };
const HTPASSWD = `${USER.username}:{SHA}${createHash('sha1').update(USER.password).digest('base64')}`;

export const keyOf = (tier: number) => `key-of-tier-${tier}`;
export const serviceKey = (chart: number, name: string) => `${NAMESPACES[chart] ?? 'default'}/${name}`;

export function build({ routes, product, secureHost }: Application, vendor: Vendor, reversed = false) {
  const app = Testing.app();
  const charts = NAMESPACES.map((namespace, index) => new Chart(app, `chart-${index}`, { namespace }));
  const gateway = GATEWAYS[vendor](charts[0]);
  const user = new Secret(charts[0], 'User', { stringData: { ...USER, auth: HTPASSWD } });

  for (const [index, route] of reversed ? [...routes.entries()].reverse() : routes.entries()) {
    addRoute(charts[route.chart], gateway, route, index, user);
  }
  if (product) addProduct(charts[product.chart], gateway, product);
  if (secureHost) gateway.addHost(secureHost, { certificate: Secret.fromSecretName(charts[0], 'Tls', 'tls') });

  const apps = product?.tiers.map((_, tier) => ({ name: `app-${tier}`, key: keyOf(tier), products: [`tier-${tier}`] }));
  return { app, options: vendor === 'Apigee' ? { apps } : {} };
}

function backend(chart: Chart, name: string) {
  return lib.Backend.fromService(new Service(chart, name, { metadata: { name }, ports: [{ port: 80 }] }));
}

function pathMatch({ kind, value }: Path) {
  return lib.PathMatch[kind](value);
}

function match({ on, name, value }: Condition) {
  return on === 'method' ? lib.Match.method(value) : lib.Match[on](name, value);
}

function addRoute(chart: Chart, gateway: lib.Gateway, spec: RouteSpec, index: number, user: Secret) {
  const { hosts, replacePrefix, canary, limit, ipRule, stamp } = spec;
  const keys = { address: lib.LimitKey.clientIp(), header: lib.LimitKey.header(LIMIT_HEADER) };
  const rateLimit = limit && {
    rate: lib.Rate.perSecond(limit.count),
    key: limit.key && keys[limit.key],
    refusal: limit.body ? { body: limit.body } : undefined,
  };
  const props = {
    gateway,
    hosts,
    path: pathMatch(spec.path),
    matches: spec.matches.map(match),
    replacePrefix,
    ipRule: ipRule && lib.IpRule[ipRule](OFFICE.range),
    authentication: spec.password ? lib.Authentication.basic(user) : undefined,
    requestHeaders: stamp ? { set: { 'x-stamp': stamp } } : undefined,
    responseHeaders: stamp ? { set: { 'x-stamp': stamp } } : undefined,
  };

  const id = `Route${index}`;
  const stable = backend(chart, `stable-${index}`);
  if (canary) {
    const release = { stable, canary: backend(chart, `canary-${index}`), percent: canary.percent };
    new lib.CanaryRoute(chart, id, { ...props, ...release, overrides: canary.overrides.map(match), rateLimit });
  } else if (rateLimit) {
    new lib.RateLimitedService(chart, id, { ...props, ...rateLimit, backend: stable });
  } else {
    new lib.Route(chart, id, { ...props, backend: stable });
  }
}

function addProduct(chart: Chart, gateway: lib.Gateway, { hosts, tiers }: ProductSpec) {
  const product = new lib.ApiProduct(chart, 'Product', { gateway, hosts, backend: backend(chart, 'product') });
  tiers.forEach(({ operations, quota }, index) => {
    const tier = product.addTier(`tier-${index}`, {
      operations: operations.map(({ path, method }) => ({
        path: pathMatch(path),
        methods: method ? [method] : undefined,
      })),
      quota: quota ? lib.Rate.perDay(quota) : undefined,
    });
    if (gateway.vendor === 'Apigee') return;
    const secret = new Secret(chart, `Key${index}`, { stringData: { key: keyOf(index) } });
    tier.addConsumer('customer', { key: { secret, key: 'key' } });
  });
}
