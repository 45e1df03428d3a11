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
  const isByShape = (parts: unknown[]) => /^(?:[<>]=?|~[~*]|ipmatch)$/.test(String(parts.at(-2)));
  return vars.filter(Array.isArray).filter(isByShape).map(([name]) => name);
}

function mayBothHold(a: RouteConfig, b: RouteConfig): boolean {
  const [first, second] = [demandsOf(a), demandsOf(b)];
  if (first.some((one) => second.some((other) => contradict(one, other) || contradict(other, one)))) return false;
  const shaped = testsByShape(a);
  if (testsByShape(b).some((name) => shaped.includes(name))) return false;
  if (!a.remoteAddrs?.length || !b.remoteAddrs?.length) return true;
  const someInside = (outer: readonly string[], inner: readonly string[]) =>
    inner.some((each) => new CidrSet(outer).encloses(each));
  return someInside(a.remoteAddrs, b.remoteAddrs) || someInside(b.remoteAddrs, a.remoteAddrs);
}

/** The routes of one rule lead to the same place, so their order does not matter. */
function isTied(a: Candidate, b: Candidate): boolean {
  return a.config.serviceName !== b.config.serviceName && byPrecedence(a, b) === 0 && mayBothHold(a.config, b.config);
}

/** Reports routes of one host, path and priority that one request can fit. They are given in order. */
export function reportTies(candidates: readonly Candidate[], cluster: Cluster): void {
  const whereOf = ({ route, isHostless, writtenPath }: Candidate) => (isHostless ? '' : route.host) + writtenPath;
  for (const [where, group] of groupBy(candidates, whereOf)) {
    group.forEach((later, index) => {
      const rival = group.slice(Math.max(0, index - NEIGHBOURS), index).find((each) => isTied(each, later))?.config;
      if (!rival) return;
      const message = `${rival.name} (${rival.place.object}) has the same priority on ${where}`;
      cluster.report(DATA_PLANE_FINDINGS['apisix-route-tie'], later.config.place, message);
    });
  }
}
