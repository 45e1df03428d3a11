/** What an application promises to do with a request, on any gateway. It shares no code with the library. */
import { Application, Condition, LIMIT_HEADER, OFFICE, Path, RouteSpec } from './application';
import { keyOf, serviceKey } from './build';

export interface Visit {
  secure: boolean;
  host: string;
  path: string;
  /** All that it sends, its method included. */
  sends: Condition[];
  clientIp: string;
  password?: 'right' | 'wrong';
  key?: string;
}

export interface Promised {
  statuses: number[];
  /** Any of these may get it. */
  backends?: string[];
  path?: string;
  stamp?: string;
  body?: string;
}

interface Claim {
  host: string;
  path: Path;
  matches: Condition[];
  /** Absent for an operation of the product. */
  route?: number;
}

function claimsOf({ routes, product }: Application): Claim[] {
  const operations = (product?.tiers ?? []).flatMap((tier) => tier.operations);
  return [
    ...routes.flatMap(({ hosts, path, matches }, route) => hosts.map((host) => ({ host, path, matches, route }))),
    ...operations.flatMap(({ path, method }) =>
      product!.hosts.map((host): Claim => ({
        host,
        path,
        matches: method ? [{ on: 'method', name: 'method', value: method }] : [],
      })),
    ),
  ];
}

const takesHost = (pattern: string, host: string) =>
  pattern === host || (pattern.startsWith('*') && host.endsWith(pattern.slice(1)));

const takesPath = ({ kind, value }: Path, path: string) =>
  path === value || (kind === 'prefix' && path.startsWith(value === '/' ? '/' : `${value}/`));

const valueSent = (visit: Visit, name: string) => visit.sends.find((sent) => sent.name === name)?.value;
const meets = (visit: Visit, { name, value }: Condition) => valueSent(visit, name) === value;

/** Higher comes first, position by position. */
function specificity({ host, path, matches }: Claim): number[] {
  const count = (...kinds: string[]) => matches.filter(({ on }) => kinds.includes(on)).length;
  const byHost = host.startsWith('*') ? host.length : Infinity;
  const byPath = path.kind === 'exact' ? Infinity : path.value.length;
  return [byHost, byPath, count('method'), count('header', 'cookie'), count('query')];
}

function bySpecificity(a: Claim, b: Claim): number {
  const [first, second] = [specificity(a), specificity(b)];
  const position = first.findIndex((value, index) => value !== second[index]);
  return position < 0 ? 0 : Math.sign(second[position] - first[position]);
}

export function hasTie(application: Application): boolean {
  const claims = claimsOf(application);
  const exclude = (a: Claim, b: Claim) =>
    a.matches.some((one) => b.matches.some((other) => one.name === other.name && one.value !== other.value));
  const tie = (a: Claim, b: Claim) =>
    a.route !== b.route &&
    a.host === b.host &&
    a.path.value === b.path.value &&
    bySpecificity(a, b) === 0 &&
    !exclude(a, b);
  return claims.some((a) => claims.some((b) => tie(a, b)));
}

/** A gateway that keeps every promise. Its counters last for one window. */
export class IdealGateway {
  private readonly claims: Claim[];
  private readonly used = new Map<string, number>();

  /** `beforeRedirect` is what a plain request meets before it is redirected to HTTPS. The promise leaves that open. */
  constructor(
    private readonly application: Application,
    private readonly beforeRedirect: 'keys' | 'limits' | 'nothing',
  ) {
    this.claims = claimsOf(application).sort(bySpecificity);
  }

  public nextWindow() {
    this.used.clear();
  }

  public answer(visit: Visit): Promised {
    const isRedirected = visit.host === this.application.secureHost && !visit.secure;
    const winner = this.claims.find(
      ({ host, path, matches }) =>
        takesHost(host, visit.host) && takesPath(path, visit.path) && matches.every((each) => meets(visit, each)),
    );
    if (isRedirected && this.application.product && this.beforeRedirect === 'keys') {
      // Keys are checked whatever the host, so this holds even where no operation is served.
      const checked = this.product(visit);
      return checked.backends ? { statuses: [301, 308] } : checked;
    }
    if (!winner) {
      // Before it finds that nothing is there, a gateway may redirect, refuse the handshake or check a key.
      const earlier = [isRedirected ? [301, 308] : [], visit.secure ? [0] : [], this.application.product ? [401] : []];
      return { statuses: [404, ...earlier.flat()] };
    }
    // Whether a guard or the redirect answers first is left open.
    const refusals = winner.route === undefined ? [] : refusalsOf(this.application.routes[winner.route], visit);
    if (isRedirected) {
      const isCounted = winner.route !== undefined && refusals.length === 0 && this.countsRedirected(winner.route);
      const counted = isCounted ? this.route(visit, winner.route!, winner.host) : undefined;
      return counted && !counted.backends ? counted : { statuses: [301, 308, ...refusals] };
    }
    if (refusals.length > 0) return { statuses: refusals };
    return winner.route === undefined ? this.product(visit) : this.route(visit, winner.route, winner.host);
  }

  /** A route with a password is redirected before all else. */
  private countsRedirected(index: number): boolean {
    return this.beforeRedirect === 'limits' && !this.application.routes[index].password;
  }

  private route(visit: Visit, index: number, listedHost: string): Promised {
    const route = this.application.routes[index];
    if (route.limit) {
      const key = { address: visit.clientIp, header: valueSent(visit, LIMIT_HEADER), all: '' }[
        route.limit.key ?? 'all'
      ];
      if (!this.admit(`${index} ${listedHost} ${key}`, route.limit.count))
        return { statuses: [429], body: route.limit.body };
    }
    const backends = sidesFor(route, visit).map((side) => serviceKey(route.chart, `${side}-${index}`));
    return { statuses: [200], backends, path: rewritten(route, visit.path), stamp: route.stamp };
  }

  private product(visit: Visit): Promised {
    const { tiers, chart } = this.application.product!;
    const tier = tiers.find((_, index) => keyOf(index) === visit.key);
    if (!tier) return { statuses: [401] };
    const opens = tier.operations.some(
      ({ path, method }) => takesPath(path, visit.path) && (!method || method === valueSent(visit, 'method')),
    );
    if (!opens) return { statuses: [401, 403] };
    if (!this.admit(visit.key!, tier.quota ?? Infinity)) return { statuses: [429] };
    return { statuses: [200], backends: [serviceKey(chart, 'product')], path: visit.path };
  }

  private admit(counter: string, limit: number): boolean {
    this.used.set(counter, (this.used.get(counter) ?? 0) + 1);
    return this.used.get(counter)! <= limit;
  }
}

function refusalsOf({ ipRule, password }: RouteSpec, visit: Visit): number[] {
  return [
    ...(ipRule && (ipRule === 'allow') !== (visit.clientIp === OFFICE.inside) ? [403] : []),
    ...(password && visit.password !== 'right' ? [401] : []),
  ];
}

function sidesFor({ canary }: RouteSpec, visit: Visit): string[] {
  if (!canary) return ['stable'];
  if (canary.percent === 100 || canary.overrides.some((each) => meets(visit, each))) return ['canary'];
  return canary.percent === 0 ? ['stable'] : ['stable', 'canary'];
}

function rewritten({ path: prefix, replacePrefix }: RouteSpec, path: string): string {
  if (!replacePrefix) return path;
  const bare = (text: string) => text.replace(/\/$/, '');
  return bare(replacePrefix) + path.slice(bare(prefix.value).length) || '/';
}
