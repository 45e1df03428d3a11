/** Generated configurations, and varied requests to them. */
import { createHash } from 'node:crypto';
import { App, Chart } from 'cdk8s';
import * as lib from 'cdk8s-gateway';
import { Secret } from 'cdk8s-plus-28';

export const VENDORS = ['APIG', 'APISIX', 'Apigee'] as const;
export type Vendor = (typeof VENDORS)[number];

export interface Shape {
  readonly routes: number;
  readonly hosts?: number;
  readonly charts?: number;
  /** `plain` only routes; `guarded` has a credential check, a limit and a rewrite on each; `mixed` has some of all. */
  readonly style: 'plain' | 'guarded' | 'mixed';
  /** The index of one route that leads elsewhere. */
  readonly changed?: number;
}

export interface Place {
  readonly host: string;
  readonly path: string;
  readonly exact: boolean;
}

const WORDS = ['orders', 'cart', 'users', 'search', 'media', 'billing', 'stock', 'reviews', 'admin', 'events', 'docs'];
const SERVICES = 50;
const NEVER_REACHED = 1_000_000_000;
const KEY = 'key-of-the-benchmark';
const USER = { username: 'bench', password: 'password' };
const HTPASSWD = `${USER.username}:{SHA}${createHash('sha1').update(USER.password).digest('base64')}`;

export function placesOf({ routes, hosts = Math.ceil(routes / 20) }: Shape): Place[] {
  return Array.from({ length: routes }, (_, index) => ({
    host: `${WORDS[(index % hosts) % WORDS.length]}-${index % hosts}.example.com`,
    path: `/v${1 + (index % 3)}/${WORDS[index % WORDS.length]}-${index.toString(36)}`,
    exact: index % 5 === 4,
  }));
}

/** Requests that all reach a backend, with no two alike. */
export function requestsTo(shape: Shape, count: number): lib.SimulatedRequest[] {
  const places = placesOf(shape);
  const credentials = { authorization: `Basic ${btoa(`${USER.username}:${USER.password}`)}`, 'x-api-key': KEY };
  const requests = Array.from({ length: count }, (_, index) => {
    const { host, path, exact } = places[(index * 7919) % places.length];
    const rest = exact ? '' : `/${WORDS[index % WORDS.length]}/${index}`;
    const headers = { accept: 'application/json', ...(shape.style === 'guarded' && credentials) };
    return { url: `http://${host}${path}${rest}?page=${index}`, headers };
  });
  // Flat strings, as a test's literals are.
  return JSON.parse(JSON.stringify(requests));
}

export function buildApp(vendor: Vendor, shape: Shape, outdir?: string): App {
  const app = new App({ outdir });
  const charts = Array.from({ length: shape.charts ?? 1 }, (_, index) => new Chart(app, `chart-${index}`));
  const gateway = gatewayOf(vendor, charts[0]);
  const backends = Array.from({ length: SERVICES }, (_, index) => lib.Backend.fromServiceName(`service-${index}`, 80));
  if (vendor === 'Apigee' && shape.style === 'guarded') {
    addProduct(charts[0], gateway, backends[0], shape);
    return app;
  }

  const secret = new Secret(charts[0], 'User', { stringData: { ...USER, auth: HTPASSWD } });
  placesOf(shape).forEach(({ host, path, exact }, index) => {
    const chart = charts[index % charts.length];
    const backend = backends[(index + Number(index === shape.changed)) % SERVICES];
    const place = { gateway, hosts: [host], path: lib.PathMatch[exact ? 'exact' : 'prefix'](path) };
    const has = (oneIn: number) => shape.style === 'guarded' || (shape.style === 'mixed' && index % oneIn === 1);
    const policies = {
      replacePrefix: has(4) && !exact ? '/' : undefined,
      rateLimit: has(10) ? { rate: lib.Rate.perSecond(NEVER_REACHED) } : undefined,
      authentication: shape.style === 'guarded' ? lib.Authentication.basic(secret) : undefined,
    };
    if (shape.style === 'mixed' && index % 8 === 2) {
      const release = { stable: backend, canary: backends[(index + 7) % SERVICES], percent: 10 };
      const overrides = [lib.Match.header('x-canary', 'always')];
      new lib.CanaryRoute(chart, `Route${index}`, { ...place, ...policies, ...release, overrides });
    } else {
      new lib.Route(chart, `Route${index}`, { ...place, ...policies, backend });
    }
  });
  return app;
}

export function simulatorFor(vendor: Vendor, shape: Shape): lib.Simulator {
  const app = buildApp(vendor, shape);
  if (vendor !== 'Apigee' || shape.style !== 'guarded') return lib.Simulator.fromApp(app);

  // A product has no rewrite of its own, so one is written into its rules.
  const objects = objectsOf(app);
  const rewrite = { type: 'URLRewrite', urlRewrite: { hostname: 'inner.example.com' } };
  for (const rule of objects.flatMap(({ kind, spec }) => (kind === 'HTTPRoute' ? spec.rules : []))) {
    rule.filters = [rewrite];
  }
  return lib.Simulator.fromManifests(objects, { apps: [{ name: 'bench', key: KEY, products: ['all'] }] });
}

export function objectsOf(app: App) {
  return app.charts.flatMap((chart) => chart.toJson());
}

function gatewayOf(vendor: Vendor, chart: Chart): lib.Gateway {
  if (vendor === 'APIG') return new lib.ApigGateway(chart, 'Gateway', { name: 'bench' });
  if (vendor === 'Apigee') return new lib.ApigeeGateway(chart, 'Gateway', { name: 'bench' });
  const adminKey = { secret: Secret.fromSecretName(chart, 'Admin', 'admin'), key: 'key' };
  return new lib.ApisixGateway(chart, 'Gateway', { name: 'bench', replicas: 1, adminService: 'admin', adminKey });
}

/** Apigee checks keys, not passwords, and a product's operations are the same on each of its hosts. */
function addProduct(chart: Chart, gateway: lib.Gateway, backend: lib.Backend, shape: Shape): void {
  const operations = placesOf(shape).map(({ path, exact }) => ({
    path: lib.PathMatch[exact ? 'exact' : 'prefix'](path),
  }));
  const product = new lib.ApiProduct(chart, 'Product', { gateway, hosts: ['*.example.com'], backend });
  product.addTier('all', { operations, quota: lib.Rate.perDay(NEVER_REACHED), quotaPerOperation: true });
}
