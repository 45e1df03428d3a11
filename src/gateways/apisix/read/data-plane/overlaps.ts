import type { Cluster } from '../../../../manifests/cluster';
import { CidrSet } from '../../../../proxy/cidr';
import { groupBy } from '../../../../proxy/collections';
import type { RouteConfig } from './config';
import { DATA_PLANE_FINDINGS } from './findings';
import { byPrecedence, Candidate } from './routes';

/** How many routes before it each route is compared with, which keeps the work linear on a crowded path. */
const NEIGHBOURS = 32;

/** The values that a variable must have, or must not have. */
interface Demand {
  readonly name: unknown;
  readonly values: readonly unknown[];
  readonly isExclusion: boolean;
}

function demandsOf({ vars = [], methods }: RouteConfig): Demand[] {
  const demands = vars.filter(Array.isArray).flatMap((parts): Demand[] => {
    const isNegated = parts[1] === '!';
    const [operator, wanted] = parts.slice(isNegated ? 2 : 1);
    if (operator === '==' || operator === '~=' || operator === 'in') {
      return [{ name: parts[0], values: [wanted].flat(), isExclusion: isNegated !== (operator === '~=') }];
    }
    return [{ name: JSON.stringify([parts[0], operator, wanted]), values: [true], isExclusion: isNegated }];
  });
  return methods?.length ? [...demands, { name: 'request_method', values: methods, isExclusion: false }] : demands;
}

function contradict(a: Demand, b: Demand): boolean {
  if (a.name !== b.name || a.isExclusion) return false;
  return a.values.every((value) => b.values.includes(value) === b.isExclusion);
}

/** Ranges and patterns of one variable may well be meant to exclude each other, and we cannot tell. */
function testsByShape({ vars = [] }: RouteConfig): unknown[] {
  return vars.filter(Array.isArray).filter((parts) => /^(?:[<>]=?|~[~*]|ipmatch)$/.test(parts.at(-2))).map(([name]) => name);
}

function mayBothHold(a: RouteConfig, b: RouteConfig): boolean {
  const [first, second] = [demandsOf(a), demandsOf(b)];
  if (first.some((one) => second.some((other) => contradict(one, other) || contradict(other, one)))) return false;
  const shaped = testsByShape(a);
  if (testsByShape(b).some((name) => shaped.includes(name)) && !isAsBroad(a, b)) return false;
  if (!a.remoteAddrs?.length || !b.remoteAddrs?.length) return true;
  const someInside = (outer: readonly string[], inner: readonly string[]) => inner.some((each) => new CidrSet(outer).encloses(each));
  return someInside(a.remoteAddrs, b.remoteAddrs) || someInside(b.remoteAddrs, a.remoteAddrs);
}

/** Whether the first surely takes every request that the second would. */
function isAsBroad(a: RouteConfig, b: RouteConfig): boolean {
  const covers = (outer: readonly string[] = [], inner: readonly string[] = []) =>
    outer.length === 0 || (inner.length > 0 && inner.every((each) => outer.includes(each)));
  const demanded = (b.vars ?? []).map((each) => JSON.stringify(each));
  const asksNoMore = (a.vars ?? []).every((each) => demanded.includes(JSON.stringify(each)));
  return !a.filterFunc && asksNoMore && covers(a.methods, b.methods) && covers(a.remoteAddrs, b.remoteAddrs);
}

function reportRival(earlier: Candidate, later: Candidate, cluster: Cluster): boolean {
  const [a, b] = [earlier.config, later.config];
  if (a.serviceName === b.serviceName) return false;
  const where = `${later.isHostless ? '' : later.route.host}${later.writtenPath}`;
  const rival = `${a.name} (${a.place.object})`;
  if (byPrecedence(earlier, later) === 0) {
    if (!mayBothHold(a, b)) return false;
    cluster.report(DATA_PLANE_FINDINGS['apisix-route-tie'], b.place, `${rival} has the same priority on ${where}`);
    return true;
  }
  if (!isAsBroad(a, b)) return false;
  cluster.report(DATA_PLANE_FINDINGS['apisix-route-shadowed'], b.place, `${rival} takes all its requests on ${where}`);
  return true;
}

/** Reports routes of one host and path that tie, or of which one hides the other. They are given in order. */
export function reportOverlaps(candidates: readonly Candidate[], cluster: Cluster): void {
  const groups = groupBy(candidates, ({ route, isHostless, writtenPath }) => `${isHostless} ${route.host} ${writtenPath}`);
  for (const group of groups.values()) {
    for (let index = 1; index < group.length; index++) {
      group.slice(Math.max(0, index - NEIGHBOURS), index).some((earlier) => reportRival(earlier, group[index], cluster));
    }
  }
}
