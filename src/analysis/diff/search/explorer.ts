import type { Prints } from './prints';
import { Seeds } from './seeds';
import { filtersAround } from './settings';
import type { Suspect, Suspects } from './suspects';
import { METHODS, Variations } from './variations';
import { entryOf, groupBy } from '../../../proxy/collections';
import type { ClientRequest } from '../../../proxy/messages';
import type { Route } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { Draft, isSecure, overlay, requestOf, Variation } from '../../probes/draft';
import { conditionVariations, draftsOf } from '../../probes/examples';
import { Both, both, opposite, SideName, SIDES } from '../sides';
import type { Comparer } from '../trials/comparer';
import type { Comparison, Ending } from '../trials/comparison';
import { topicOf } from '../trials/differences';
import type { Trial } from '../trials/target';

/** A route of the old side and a route of the new, or the lack of one, that took the same request. */
export interface Landing {
  /** The first request that landed here. */
  readonly first: Comparison;
  /** Each that showed a new difference, in the order found. */
  readonly differing: Comparison[];
  /** The first that reached a backend on both sides, and then some from other clients that a limit counts. */
  readonly forwarded: Comparison[];
  /** Its two routes are worth comparing in full. */
  isExplored?: boolean;
}

export interface ExplorerOptions {
  readonly prints: Prints;
  /** Routes that are the same on both sides are probed too. */
  readonly all: boolean;
  /** Whether a difference is no change. */
  isExcused(comparison: Comparison): boolean;
}

/** How many variations are tried in all, and at least on each landing however many there are. */
const VARIATIONS = { inAll: 200_000, onEach: 100 };
/** How many checks in a row a request is helped past: an address, a key, a header. */
const MAX_GATES = 4;
const MAX_FORWARDED = 10;

/** Sends requests to both sides, and follows up each new pair of routes that they land on. */
export class Explorer {
  public readonly landings: Landing[] = [];

  private readonly byRoutes = new Map<object, Map<object, Map<string, Landing>>>();
  /** Routes that no request could be made to reach on some listener, although it is not plain that none can. */
  private readonly missed: Suspect[] = [];
  /** The requests of the place that is being probed. */
  private readonly sent = new Map<string, Both<Ending>>();

  constructor(
    private readonly comparer: Comparer,
    private readonly variations: Variations,
    private readonly options: ExplorerOptions,
  ) {}

  public explore(suspects: Suspects, ownRequests: readonly ClientRequest[]): void {
    const { targets, isMigration } = this.comparer;
    const proxies = both((side) => targets[side].proxy);
    const seeds = new Seeds(proxies, !isMigration);
    const placeOf = ({ route }: Suspect) => route.host + withoutTrailingSlash(route.path.text);
    const places = [...groupBy(suspects.routes, placeOf).values()];
    const listeners = SIDES.flatMap((side) => suspects.listeners[side]);
    const allowance = Math.max(VARIATIONS.onEach, Math.floor(VARIATIONS.inAll / Math.max(suspects.routes.length, 1)));

    // The first request to land somewhere is the example in the report, so the plainest go first.
    this.atEach(places, (place) => place.forEach((suspect) => this.aimAt(suspect)));
    this.atEach(places, (place) => this.knockAll(place.flatMap((suspect) => seeds.aroundRoute(suspect))));
    this.atEach(listeners, (listener) => this.knockAll(seeds.ofListener(listener)));
    // The list grows as it is walked.
    this.atEach(this.landings, (landing) => {
      landing.isExplored = this.isWorthExploring(landing.first);
      if (landing.isExplored && !this.isToldByFirst(landing.first)) this.vary(landing.first, allowance);
    });
    for (const request of ownRequests) this.land({ steps: [{ request }] });
  }

  /** The routes of one side alone that no request reached, although one may. */
  public unreached(): Suspect[] {
    const reached = new Set(this.landings.flatMap(({ first }) => SIDES.map((side) => first.endings[side].route)));
    return this.missed.filter(({ route }) => !reached.has(route));
  }

  private atEach<T>(places: readonly T[], probe: (place: T) => void): void {
    for (const place of places) {
      this.sent.clear();
      probe(place);
    }
  }

  /** Where rivals take all of a route's requests, tries to get past their conditions. */
  private aimAt(suspect: Suspect): void {
    const { side, listener, route } = suspect;
    const drafts = draftsOf(listener, route);
    const winnerOf = (draft: Draft) => this.knock(draft)[side].route;
    const winners = drafts.map(winnerOf);
    if (winners.includes(route)) return;
    const rivals = [...new Set(winners)].flatMap((rival) => rival ?? []);
    const conditions = rivals.flatMap((rival) => rival.conditions);
    const dodges = conditions.length > 0 ? [...METHODS, ...conditionVariations(conditions)] : [];
    if (dodges.some((dodge) => winnerOf(overlay(drafts[0], dodge)) === route)) return;
    const hasOtherPattern = ({ path }: Route) => path.pattern && path.pattern.source !== route.path.pattern?.source;
    if (suspect.isUnique && (drafts.length === 0 || rivals.some(hasOtherPattern))) this.missed.push(suspect);
  }

  private isWorthExploring({ endings, differences, hasOtherAnswer }: Comparison): boolean {
    if (this.comparer.isMigration) return true;
    // That a route has come or gone is the whole story.
    if (hasOtherAnswer && SIDES.some((side) => !endings[side].route)) return false;
    const { prints, all } = this.options;
    const { before, after } = both((side) => {
      const { route, chain } = endings[side];
      return route ? prints.ofRoute(route) : prints.ofFilters(chain.filters);
    });
    // Equal routes may still share their limits' counters otherwise.
    const hasLimit = () => [...filtersAround(endings.after)].some(({ limit }) => limit);
    return before !== after || differences.length > 0 || (all && hasLimit());
  }

  /** A variation can show more only through a filter: on one vendor, through one that differs. */
  private isToldByFirst({ endings, isForwarded, hasOtherAnswer }: Comparison): boolean {
    if (!isForwarded) return false;
    if (this.comparer.isMigration) {
      const filters = SIDES.flatMap((side) => [...filtersAround(endings[side])]);
      return filters.every(({ role, probes }) => role === 'built-in' && !probes);
    }
    const { before, after } = both((side) => this.options.prints.ofChains(endings[side].route!));
    return hasOtherAnswer && before === after;
  }

  private vary({ trial, endings }: Comparison, allowance: number): void {
    const plain = trial.draft!;
    const variations = this.variations.around(endings, allowance);
    const gotThrough = SIDES.map((side) => this.passGates(plain, variations, side));
    // No probe can know the password behind a hash, and what lies behind that check must be compared all the same.
    if (!gotThrough.includes(true)) this.send({ ...plain, isTrusted: true });

    // What a credential opens may depend on the method and the path. One that names its own path has been tried there.
    const operations = variations.filter(({ credentialOf, method, path }) => !credentialOf && (method ?? path));
    const credentials = variations.filter(({ credentialOf, path }) => credentialOf !== undefined && !path);
    const mostCredentials = Math.ceil(allowance / Math.max(operations.length, 1));
    for (const credential of this.variations.within(credentials, mostCredentials)) {
      for (const operation of operations) this.send(overlay(overlay(plain, operation), credential));
    }
  }

  /** Tries every variation, then each again over the one that got furthest, and so on. True if one is forwarded. */
  private passGates(plain: Draft, variations: readonly Variation[], side: SideName): boolean {
    const { route, progress } = this.send(plain)[side];
    let best = { draft: plain, progress };
    for (let gate = 0; gate <= MAX_GATES; gate++) {
      const start = best;
      for (const variation of variations) {
        const draft = overlay(start.draft, variation);
        const ending = this.send(draft)[side];
        if (ending.route === route && ending.progress > best.progress) best = { draft, progress: ending.progress };
      }
      if (best === start) break;
    }
    return best.progress === Infinity;
  }

  private knockAll(drafts: readonly Draft[]): void {
    for (const draft of drafts) this.knock(draft);
  }

  /** Where neither side is known to shake hands, tries again as a client whose certificate they trust. */
  private knock(draft: Draft): Both<Ending> {
    const endings = this.send(draft);
    const isRefused = SIDES.some(
      (side) => endings[side].status === 0 && (endings[opposite(side)].status === 0 || endings[opposite(side)].isBlind),
    );
    return isRefused && isSecure(draft) ? this.send({ ...draft, isTrusted: true }) : endings;
  }

  private send(draft: Draft): Both<Ending> {
    const request = requestOf(draft);
    const key = `${draft.isTrusted} ${JSON.stringify(request)}`;
    return entryOf(this.sent, key, () => this.land({ steps: [{ request }], draft }));
  }

  private land(trial: Trial): Both<Ending> {
    const isNews = (found: Comparison) => showsMore(found, this.landingsAt(found).get(entranceOf(trial))?.differing);
    const comparison = this.comparer.compare(trial, isNews);
    const landing = entryOf(this.landingsAt(comparison), entranceOf(trial), () => {
      this.landings.push({ first: comparison, differing: [], forwarded: [] });
      return this.landings.at(-1)!;
    });
    const { differing, forwarded } = landing;
    if (showsMore(comparison, differing) && !this.options.isExcused(comparison)) differing.push(comparison);
    if (trial.draft && comparison.isForwarded && isOtherClient(comparison, forwarded)) forwarded.push(comparison);
    return comparison.endings;
  }

  private landingsAt({ endings: { before, after } }: Comparison): Map<string, Landing> {
    const ofBefore = entryOf(this.byRoutes, before.route ?? before.chain, () => new Map());
    return entryOf(ofBefore, after.route ?? after.chain, () => new Map());
  }
}

function entranceOf({ steps: [{ request }], draft }: Trial): string {
  return `${request!.url.split(':', 1)} ${draft?.isTrusted}`;
}

function showsMore({ differences }: Comparison, earlier: readonly Comparison[] = []): boolean {
  const isKnown = (topic: string) => earlier.some((each) => each.differences.some((old) => topicOf(old) === topic));
  return !differences.map(topicOf).every(isKnown);
}

function isOtherClient(comparison: Comparison, earlier: readonly Comparison[]): boolean {
  if (earlier.length === 0) return true;
  if (earlier.length === MAX_FORWARDED || comparison.endings.after.limits.length === 0) return false;
  return earlier.every((each) => clientOf(each) !== clientOf(comparison));
}

/** What may decide which counter a request uses. A prefix's bare path may have its own. */
function clientOf({ trial: { draft } }: Comparison): string {
  return `${draft?.host} ${draft?.clientIp} ${draft?.credentialOf} ${draft?.path.includes('/x')}`;
}
