import type { Comparer, Comparison } from '../trials/comparer';
import { ASPECT, limitsOf } from '../trials/facts';
import type { Prints } from './prints';
import { filtersAround } from './settings';
import { Seeds } from './seeds';
import { Both, both, SideName, SIDES } from '../sides';
import type { Suspect, Suspects } from './suspects';
import { METHODS, Variations } from './variations';
import { entryOf } from '../../../proxy/collections';
import type { Exchange } from '../../../proxy/exchange';
import type { ClientRequest } from '../../../proxy/messages';
import { Draft, overlay, requestOf, Variation } from '../../probes/draft';
import { conditionVariations, draftsOf } from '../../probes/examples';

/** A route of the old side and a route of the new, or the lack of one, that took the same request. */
export interface Landing {
  /** The first request that landed here. */
  readonly first: Comparison;
  /** Those with a difference, in the order found. */
  readonly differing: Comparison[];
  /** The first that reached a backend on both sides, and then some from other clients that a limit counts. */
  readonly forwarded: Comparison[];
  /** Set once the landing has been explored. */
  isExplored?: boolean;
}

/** How many variations are tried in all, and at least on each landing however many there are. */
const VARIATIONS = { inAll: 200_000, onEach: 100 };
/** How many checks in a row a request is helped past: an address, a key, a header. */
const MAX_GATES = 4;
const MAX_FORWARDED = 10;

export function exchangesOf({ outcomes }: Comparison): Both<Exchange> {
  return both((side) => outcomes[side][0].exchange);
}

/** Sends requests to both sides, and follows up each new pair of routes that they land on. */
export class Explorer {
  public readonly landings: Landing[] = [];
  /** Routes that no request could be made to reach, although it is not plain that none can. */
  public readonly unreached: Suspect[] = [];
  public readonly variations: Variations;
  /** Whether some landing called for more variations than were tried. */
  public wasCut = false;

  private readonly byRoutes = new Map<object, Map<object, Map<string, Landing>>>();
  private readonly sent = new Map<string, Visit>();

  /** `all`: routes that are the same on both sides are probed too. */
  constructor(
    private readonly comparer: Comparer,
    private readonly prints: Prints,
    private readonly all: boolean,
  ) {
    this.variations = new Variations(comparer);
  }

  public explore(suspects: Suspects, ownRequests: readonly ClientRequest[]): void {
    const { targets, isMigration } = this.comparer;
    const seeds = new Seeds(
      both((side) => targets[side].proxy),
      !isMigration,
    );
    // The first request to land somewhere is the example in the report, so the plainest go first.
    for (const suspect of suspects.routes) this.aimAt(suspect, draftsOf(suspect.listener, suspect.route));
    for (const suspect of suspects.routes) seeds.aroundRoute(suspect).forEach((draft) => this.knock(draft));
    for (const listener of SIDES.flatMap((side) => suspects.listeners[side])) {
      seeds.ofListener(listener).forEach((draft) => this.knock(draft));
    }

    const allowance = Math.max(VARIATIONS.onEach, Math.floor(VARIATIONS.inAll / Math.max(suspects.routes.length, 1)));
    // The list grows as it is walked.
    for (const landing of this.landings) {
      this.sent.clear();
      if (this.isWorthExploring(landing)) this.vary(landing, allowance);
    }
    for (const request of ownRequests) this.land(this.comparer.compare({ steps: [{ request }] }));
  }

  /** Where rivals take all of a route's requests, tries to get past their conditions. */
  private aimAt(suspect: Suspect, drafts: readonly Draft[]): void {
    const winnerOf = (draft: Draft) => this.knock(draft).routes[suspect.side];
    const winners = drafts.map(winnerOf);
    if (winners.includes(suspect.route)) return;
    const rivals = [...new Set(winners)].flatMap((rival) => rival ?? []);
    const conditions = rivals.flatMap((rival) => rival.conditions);
    const dodges = conditions.length > 0 ? [...METHODS, ...conditionVariations(conditions)] : [];
    if (dodges.some((dodge) => winnerOf(overlay(drafts[0], dodge)) === suspect.route)) return;
    const isInDoubt =
      drafts.length === 0 ||
      rivals.some(({ path }) => path.pattern && path.pattern.source !== suspect.route.path.pattern?.source);
    if (suspect.isUnique && isInDoubt) this.unreached.push(suspect);
  }

  private isWorthExploring({ first }: Landing): boolean {
    const exchanges = exchangesOf(first);
    const hasRoutes = SIDES.every((side) => exchanges[side].route);
    // That a route has come or gone is the whole story.
    if (!hasRoutes && !this.comparer.isMigration && first.differences[0]?.aspect === ASPECT.answer) return false;
    const { before, after } = both((side) => {
      const { route, chain } = exchanges[side];
      return route ? this.prints.ofRoute(route) : this.prints.ofFilters(chain.filters);
    });
    // Equal routes may still share their limits' counters otherwise.
    const hasLimit = () => [...filtersAround(exchanges.after)].some(({ limit }) => limit);
    return this.comparer.isMigration || before !== after || first.differences.length > 0 || (this.all && hasLimit());
  }

  private vary(landing: Landing, allowance: number): void {
    landing.isExplored = true;
    const plain = landing.first.trial.draft!;
    const within = <T>(items: readonly T[], most = allowance) => {
      this.wasCut ||= items.length > most;
      return items.slice(0, most);
    };
    const variations = within(this.variations.around(exchangesOf(landing.first)));
    const gotThrough = SIDES.map((side) => this.passGates(plain, variations, side));
    // No probe can know the password behind a hash, and what lies behind that check must be compared all the same.
    if (!gotThrough.includes(true)) this.send({ ...plain, isTrusted: true });

    // What a credential opens may depend on the method and the path.
    const operations = variations.filter(({ credentialOf, method, path }) => !credentialOf && (method ?? path));
    const credentials = variations.filter(({ credentialOf, path }) => credentialOf !== undefined && !path);
    for (const credential of within(credentials, Math.ceil(allowance / Math.max(operations.length, 1)))) {
      for (const operation of operations) this.send(overlay(overlay(plain, operation), credential));
    }
  }

  /** Tries every variation, then each again over the one that got furthest, and so on. True if one is forwarded. */
  private passGates(plain: Draft, variations: readonly Variation[], side: SideName): boolean {
    const { routes, progress } = this.send(plain);
    let best = { draft: plain, progress: progress[side] };
    for (let gate = 0; gate <= MAX_GATES; gate++) {
      const start = best;
      for (const variation of variations) {
        const draft = overlay(start.draft, variation);
        const visit = this.send(draft);
        const isFurther = visit.routes[side] === routes[side] && visit.progress[side] > best.progress;
        if (isFurther) best = { draft, progress: visit.progress[side] };
      }
      if (best === start) break;
    }
    return best.progress === Infinity;
  }

  /** Where both sides refuse the handshake, tries again as a client whose certificate they trust. */
  private knock(draft: Draft): Visit {
    const visit = this.send(draft);
    const isSecure = draft.scheme === 'https' || draft.scheme === 'tls';
    return visit.isRefused && isSecure ? this.send({ ...draft, isTrusted: true }) : visit;
  }

  private send(draft: Draft): Visit {
    const request = requestOf(draft);
    return entryOf(this.sent, `${draft.isTrusted} ${JSON.stringify(request)}`, () => {
      const comparison = this.comparer.compare({ steps: [{ request }], draft });
      this.land(comparison);
      const exchanges = exchangesOf(comparison);
      return {
        routes: both((side) => exchanges[side].route),
        progress: both((side) => progressOf(exchanges[side])),
        isRefused: SIDES.every((side) => exchanges[side].response!.status === 0),
      };
    });
  }

  private land(comparison: Comparison): void {
    const { before, after } = exchangesOf(comparison);
    const ofBefore = entryOf(this.byRoutes, before.route ?? before.chain, () => new Map());
    const byScheme: Map<string, Landing> = entryOf(ofBefore, after.route ?? after.chain, () => new Map());
    const landing = entryOf(byScheme, `${before.url.scheme} ${comparison.trial.draft?.isTrusted}`, () => {
      this.landings.push({ first: comparison, differing: [], forwarded: [] });
      return this.landings.at(-1)!;
    });
    if (isNews(comparison, landing)) landing.differing.push(comparison);
    const isForwarded = before.attempts.length > 0 && after.attempts.length > 0;
    const { forwarded } = landing;
    if (!isForwarded || !comparison.trial.draft || forwarded.length === MAX_FORWARDED) return;
    const isOtherClient = () => forwarded.every((earlier) => clientOf(earlier) !== clientOf(comparison));
    if (forwarded.length === 0 || (isLimited(comparison) && isOtherClient())) forwarded.push(comparison);
  }
}

export function isLimited(comparison: Comparison): boolean {
  return limitsOf(exchangesOf(comparison).after).length > 0;
}

/** What may decide which counter a request uses. */
function clientOf({ trial: { draft } }: Comparison): string {
  return `${draft?.host} ${draft?.clientIp} ${draft?.credentialOf} ${draft?.path.includes('/x')}`;
}

interface Visit {
  readonly routes: Both<Exchange['route']>;
  readonly progress: Both<number>;
  readonly isRefused: boolean;
}

function progressOf({ attempts, runtime }: Exchange): number {
  return attempts.length > 0 ? Infinity : runtime.touched.size;
}

/** Whether a comparison shows anything that the landing's earlier ones do not. */
function isNews({ differences }: Comparison, { differing }: Landing): boolean {
  return differences.some(
    (difference) =>
      !differing.some((earlier) => earlier.differences.some((each) => topicOf(each) === topicOf(difference))),
  );
}

/** Paths and headers differ in a new way with each request, and answers and limits only for a new reason. */
export function topicOf({ aspect, before, after }: Comparison['differences'][number]): string {
  return aspect === ASPECT.answer || aspect === ASPECT.limit ? `${aspect} ${before} ${after}` : aspect;
}
