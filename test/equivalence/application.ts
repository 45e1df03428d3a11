/** A whole application as plain data, and a seeded generator of them. */
import fc from 'fast-check';

export interface Path {
  kind: 'exact' | 'prefix';
  value: string;
}

export interface Condition {
  on: 'header' | 'query' | 'cookie' | 'method';
  name: string;
  value: string;
}

export interface RouteSpec {
  /** The index of its chart. Each chart has a namespace of its own. */
  chart: number;
  hosts: string[];
  path: Path;
  matches: Condition[];
  replacePrefix?: string;
  canary?: { percent: number; overrides: Condition[] };
  limit?: { count: number; key?: 'address' | 'header'; body?: string };
  ipRule?: 'allow' | 'deny';
  password?: boolean;
  /** The value of a header that the backend must get, and of one that the client must get. */
  stamp?: string;
}

export interface ProductSpec {
  chart: number;
  hosts: string[];
  tiers: { operations: { path: Path; method?: string }[]; quota?: number }[];
}

export interface Application {
  routes: RouteSpec[];
  product?: ProductSpec;
  /** A host with a certificate. */
  secureHost?: string;
}

export const NAMESPACES = [undefined, 'team-a', 'team-b'];
export const OFFICE = { range: '10.1.0.0/16', inside: '10.1.255.255', outside: '10.2.0.0' };
export const LIMIT_HEADER = 'x-tenant';

/** Text that no gateway could carry, so that constructs refuse it at once. */
export const UNUSABLE_TEXT = ['/caf\u00e9', '/a b', 'two\nlines', 'caf\u00e9'];

const EXACT_HOSTS = ['shop.example.com', 'eu.shop.example.com', 'example.com'];
const HOSTS = [...EXACT_HOSTS, 'shop.example.com', '*.example.com', '*.shop.example.com', '*'];
const PLAIN_PATHS = ['/', '/api', '/api/admin', '/api/admin/users', '/apiary', '/search'];
const SPECIAL_PATHS = ['/v1.0', '/api/c++', '/api/(x)', '/$meta', "/it's", '/a,b', '/caf%C3%A9', '/api/:id'];
const SPECIAL_VALUES = ['a.b', 'a+b', '(x)|y', '$host', '"quoted"', 'a,b', '100%', '{user}', 'a\\d', 'two words'];

const sometimes = <T>(value: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary: value, weight: 1 });
const mostly = (usual: string[], special: string[], unusable: string[]) =>
  fc.oneof(
    { arbitrary: fc.constantFrom(...usual), weight: 150 },
    { arbitrary: fc.constantFrom(...special), weight: 50 },
    { arbitrary: fc.constantFrom(...unusable), weight: 1 },
  );
const fixed = <T>(value: T) => fc.constant(value);

const chart = fc.nat(NAMESPACES.length - 1);
const hosts = fc.uniqueArray(fc.constantFrom(...HOSTS), { minLength: 1, maxLength: 2 });
const percent = fc.constantFrom(0, 10, 53, 100);
const count = fc.integer({ min: 1, max: 4 });
const pathOf = (value: fc.Arbitrary<string>) =>
  fc.record<Path>({ kind: fc.constantFrom('prefix', 'prefix', 'prefix', 'exact'), value });
const anyPath = pathOf(mostly(PLAIN_PATHS, SPECIAL_PATHS, UNUSABLE_TEXT.slice(0, 2)));
const headerValue = mostly(['always', 'beta'], SPECIAL_VALUES, UNUSABLE_TEXT.slice(2));

const condition = (on: Condition['on'], names: string[], value: fc.Arbitrary<string>) =>
  fc.record<Condition>({ on: fixed(on), name: fc.constantFrom(...names), value });
const valueCondition = fc.oneof(
  { arbitrary: condition('header', ['x-canary', 'x-group'], headerValue), weight: 3 },
  { arbitrary: condition('query', ['v', 'lang'], fc.constantFrom('2', 'en', '1.0')), weight: 1 },
  { arbitrary: condition('cookie', ['beta'], fc.constantFrom('always', 'on', 'a.b')), weight: 1 },
);
const anyCondition = fc.oneof(
  { arbitrary: valueCondition, weight: 5 },
  { arbitrary: condition('method', ['method'], fc.constantFrom('GET', 'POST')), weight: 1 },
);
const someOf = (each: fc.Arbitrary<Condition>) => fc.uniqueArray(each, { maxLength: 2, selector: ({ name }) => name });

function routesOf(route: fc.Arbitrary<RouteSpec>, maxLength: number, minLength = 1) {
  const sound = route.map((spec) => ({
    ...spec,
    replacePrefix: spec.path.kind === 'prefix' ? spec.replacePrefix : undefined,
    canary: spec.canary && {
      ...spec.canary,
      overrides: spec.canary.overrides.filter(({ name }) => !spec.matches.some((match) => match.name === name)),
    },
    // The promise leaves open whether a keyed limit spans hosts.
    hosts: spec.limit?.key ? spec.hosts.slice(0, 1) : spec.hosts,
  }));
  const selector = ({ hosts: [host], path, matches }: RouteSpec) => JSON.stringify([host, path, matches]);
  return fc.uniqueArray(sound, { minLength, maxLength, selector });
}

/** What every gateway must take: nested prefixes and exact paths, stripped, limited or with a canary. */
export const ORDINARY = fc.record<Application>({
  routes: routesOf(
    fc
      .record<RouteSpec>({
        chart,
        hosts: fc.constantFrom(['shop.example.com'], ['shop.example.com'], ['*.example.com']),
        path: pathOf(fc.constantFrom(...PLAIN_PATHS)),
        matches: fixed([]),
        replacePrefix: sometimes(fc.constantFrom('/', '/v2'), 2),
        canary: sometimes(
          fc.record({ percent, overrides: someOf(condition('header', ['x-canary', 'x-group'], fixed('always'))) }),
          2,
        ),
        limit: sometimes(fc.record({ count }), 4),
      })
      // APIG counts each override apart, so the two together are demanding.
      .map((route) => (route.canary?.overrides.length ? { ...route, limit: undefined } : route)),
    6,
  ),
});

const anyRoute = fc.record<RouteSpec>({
  chart,
  hosts,
  path: anyPath,
  matches: fc.oneof(fixed([]), someOf(anyCondition)),
  replacePrefix: sometimes(fc.constantFrom('/', '/', '/v2', '/v2/a.b', '/$1'), 3),
  canary: sometimes(fc.record({ percent, overrides: someOf(valueCondition) }), 3),
  limit: sometimes(
    fc.record({
      count,
      key: sometimes(fc.constantFrom('address' as const, 'header' as const), 4),
      body: sometimes(fc.constantFrom('slow "down", $user', 'one\n two', 'zu schnell: 100% \u00fc'), 8),
    }),
    4,
  ),
  ipRule: sometimes(fc.constantFrom('allow' as const, 'deny' as const), 12),
  password: sometimes(fixed(true), 12),
  stamp: sometimes(headerValue, 5),
});

const operation = fc.record({ path: anyPath, method: sometimes(fc.constantFrom('GET', 'POST'), 3) });
const tier = fc.record({ operations: fc.array(operation, { minLength: 1, maxLength: 3 }), quota: sometimes(count, 3) });
const product = fc.record<ProductSpec>({ chart, hosts, tiers: fc.array(tier, { minLength: 1, maxLength: 3 }) });
const secureHost = sometimes(fc.constantFrom(...EXACT_HOSTS), 6);

/** Anything that the constructs can say about promise 1, much of which some gateway cannot do. */
export const DEMANDING = fc.oneof(
  { arbitrary: fc.record<Application>({ routes: routesOf(anyRoute, 5), secureHost }), weight: 6 },
  { arbitrary: fc.record<Application>({ routes: routesOf(anyRoute, 3, 0), product, secureHost }), weight: 1 },
  { arbitrary: fc.record<Application>({ routes: fixed([]), product, secureHost }), weight: 1 },
);

export function applications(kind: fc.Arbitrary<Application>, numRuns: number, seed = 1): Application[] {
  return fc.sample(kind, { seed, numRuns, unbiased: true });
}
