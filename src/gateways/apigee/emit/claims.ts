import { PathIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { coversPath } from '../../../constructs/path-match';
import { canMeetBoth, rankOf } from '../../../constructs/precedence';
import { entryOf } from '../../../proxy/collections';
import { HostIndex } from '../../../proxy/host-index';
import {
  allOf,
  anyOf,
  Condition,
  hostCondition,
  matchCondition,
  noneOf,
  pathCondition,
  SCHEME_VARIABLE,
} from './conditions';
import { isRedirected, overlaps, redirectedHosts } from './listeners';
import { enclosing, HttpOwner, httpOwners, matchesOf, pathKey, pathsOf } from './owners';

/** The requests that a route or a product asks for, on one host and path. */
export interface Claim {
  readonly owner: HttpOwner;
  readonly host: string;
  readonly path: PathIntent;
}

export function claimsOf(owner: HttpOwner, hosts = owner.hosts): Claim[] {
  const paths = pathsOf(owner);
  return hosts.flatMap((host) => paths.map((path) => ({ owner, host, path })));
}

/**
 * Apigee is not told which route the load balancer chose. So a route's policies get a condition that repeats the
 * choice: the route's own match, less the matches of all that outrank it.
 */
export class Claims {
  /** By a host and a path: the claims that lie within both. */
  private readonly within = new Map<string, Claim[]>();
  /** By a wildcard and a path: the claims on just that path, of narrower hosts. */
  private readonly onNarrowerHosts = new Map<string, Claim[]>();
  private readonly redirected: readonly string[];

  constructor(private readonly intents: Intents) {
    const claims = httpOwners(intents).flatMap((owner) => claimsOf(owner));
    const hosts = new HostIndex(claims.map(({ host }) => [host, host]));
    for (const claim of claims) {
      const paths = [claim.path, ...enclosing(claim.path)];
      for (const host of hosts.covering(claim.host)) {
        paths.forEach((path) => entryOf(this.within, keyOf(host, path), () => []).push(claim));
        if (host !== claim.host) entryOf(this.onNarrowerHosts, keyOf(host, claim.path), () => []).push(claim);
      }
    }
    this.redirected = redirectedHosts(intents);
  }

  /** Those that take some of a claim's requests from it. */
  public outranking(claim: Claim): Claim[] {
    const matches = matchesOf(claim.owner);
    const rank = rankOf(matches);
    const isAhead = (other: Claim) =>
      other.host !== claim.host || !coversPath(other.path, claim.path) || rankOf(matchesOf(other.owner)) > rank;
    return [
      ...(this.within.get(keyOf(claim.host, claim.path)) ?? []).filter(isAhead),
      ...enclosing(claim.path).flatMap((path) => this.onNarrowerHosts.get(keyOf(claim.host, path)) ?? []),
    ].filter((other) => canMeetBoth(matchesOf(other.owner), matches));
  }

  /** Holds for just the requests that the claim wins. */
  public conditionOf(claim: Claim): Condition {
    const exclusions = this.outranking(claim).map((other) =>
      allOf([
        other.host === claim.host ? undefined : hostCondition(other.host),
        coversPath(other.path, claim.path) ? undefined : pathCondition(other.path),
        ...matchesOf(other.owner).map(matchCondition),
      ])!,
    );
    return allOf([
      hostCondition(claim.host),
      pathCondition(claim.path),
      ...matchesOf(claim.owner).map(matchCondition),
      noneOf([...new Set(exclusions)].sort().concat(this.redirection(claim.host) ?? [])),
    ]);
  }

  /** Apigee also sees the plain requests that are about to be redirected to HTTPS. */
  private redirection(host: string): Condition {
    const isPlain = `${SCHEME_VARIABLE} = "http"`;
    if (isRedirected(this.intents, host)) return isPlain;
    const narrower = this.redirected
      .filter((each) => overlaps(host, each))
      .flatMap((each) => hostCondition(each) ?? []);
    return narrower.length > 0 ? allOf([isPlain, anyOf(narrower)]) : undefined;
  }
}

function keyOf(host: string, path: PathIntent): string {
  return `${host} ${pathKey(path)}`;
}
