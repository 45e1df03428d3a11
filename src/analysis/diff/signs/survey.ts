import { causesOf, rankOf, Sign } from './sign';
import { answeredBy, isShownBy, kindOf, redirectsToNothing } from './verdict';
import type { ClientRequest } from '../../../proxy/messages';
import type { Route } from '../../../proxy/route';
import { ChangeKind } from '../change';
import { Experiments } from '../search/experiments';
import { Explorer, Landing } from '../search/explorer';
import { matchOf, Prints } from '../search/prints';
import type { SettingChange } from '../search/settings';
import { Suspects, suspectsOf } from '../search/suspects';
import { Variations } from '../search/variations';
import { Both, both, SIDES } from '../sides';
import { Comparer } from '../trials/comparer';
import type { Comparison, Outcomes } from '../trials/comparison';
import { ASPECT } from '../trials/facts';
import type { Target, Trial } from '../trials/target';

export interface SurveyOptions {
  /** Probe even the routes that are the same in both models. */
  readonly all: boolean;
  readonly requests: readonly ClientRequest[];
}

/** Compares one gateway of the old side with its counterpart, and reads what the probes found as signs of change. */
export abstract class Survey {
  public readonly notes = new Set<string>();
  protected readonly variations: Variations;
  protected readonly experiments: Experiments;
  /** With a budget of its own, so that the search cannot use up what the report needs. */
  protected readonly demonstrations: Experiments;
  protected readonly suspects: Suspects;
  /** The routes that the other side has no route just like. */
  protected readonly unique: ReadonlySet<Route>;
  private readonly uniqueMatches: Both<ReadonlySet<string>>;
  private readonly explorer: Explorer;
  private lastLimited: Comparison | undefined = undefined;

  constructor(
    protected readonly targets: Both<Target>,
    protected readonly options: SurveyOptions,
  ) {
    const comparer = new Comparer(targets);
    const prints = new Prints('ordered');
    const proxies = both((side) => targets[side].proxy);
    const all = options.all || comparer.isMigration;
    this.suspects = suspectsOf(proxies, prints, all);
    const unique = this.suspects.routes.filter(({ isUnique }) => isUnique);
    this.unique = new Set(unique.map(({ route }) => route));
    this.uniqueMatches = both(
      (side) => new Set(unique.filter((suspect) => suspect.side === side).map(({ route }) => matchOf(route))),
    );
    this.variations = new Variations(comparer, prints, this.notes);
    this.explorer = new Explorer(comparer, this.variations, { prints, all, isExcused: (each) => this.isExcused(each) });
    this.experiments = new Experiments(comparer);
    this.demonstrations = new Experiments(comparer);
  }

  public signs(): Sign[] {
    this.explorer.explore(this.suspects, this.options.requests);
    const unreached = this.explorer.unreached().map(({ side, route }) => ({
      kind: ChangeKind.SETTING,
      causes: [route.origin],
      route,
      summary: `a route is only in the ${side === 'before' ? 'old' : 'new'} manifests, and no probe reaches it`,
    }));
    return [...this.signsAt(this.explorer.landings), ...unreached];
  }

  protected abstract signsAt(landings: readonly Landing[]): Sign[];

  /** Whether a difference is no change. */
  protected abstract isExcused(comparison: Comparison): boolean;

  /** Limits that read the same may still be counted otherwise. */
  protected counterTrials({ forwarded, differing, isExplored }: Landing): Comparison[] {
    const [base, ...rest] = forwarded.filter(({ endings }) => endings.after.limits.length > 0);
    if (!base || !isExplored || differing.some((each) => each.differsIn(ASPECT.limit, ASPECT.answer))) return [];
    const others = this.lastLimited ? [...rest, this.lastLimited] : rest;
    this.lastLimited = base;
    const comparison = this.experiments.beyondLimits(base, others);
    return comparison ? [comparison] : [];
  }

  /** Once the plain request has another answer, a variation of it is news only if it shows something worse. */
  protected mostSerious(comparisons: readonly Comparison[]): Sign[] {
    const signs = comparisons.map((comparison) => this.signOf(comparison));
    if (!comparisons[0]?.hasOtherAnswer) return signs;
    return signs.filter(({ kind }, index) => index === 0 || rankOf(kind) < rankOf(signs[0].kind));
  }

  /** `candidates`: the settings that differ there, of which the sign names those that it shows. */
  protected signOf(comparison: Comparison, candidates: readonly SettingChange[] = []): Sign {
    const outcomes = comparison.traced();
    const { before, after } = comparison.endings;
    const isOnlyCause = candidates.length === 1 && (!comparison.isForwarded || before.backend === after.backend);
    const settings = candidates.filter((setting) => isOnlyCause || isShownBy(setting, comparison, outcomes));
    const blamed = this.routesToBlame(comparison);
    const kind = kindOf(comparison, outcomes, this.isNewcomer(comparison, outcomes));
    return {
      kind,
      causes: causesOf(settings, blamed),
      // One quota may be many filters, such as one for each operation.
      commonCause: comparison.differsIn(ASPECT.limit) && !comparison.hasOtherAnswer ? ASPECT.limit : undefined,
      route: blamed.at(-1),
      settings,
      comparison,
      isMinor: settings.length === 0 && isMinor(comparison, kind),
      // A closure would keep the traces alive.
      demonstrate: kind === ChangeKind.SPLIT ? undefined : this.demonstrate.bind(this, comparison),
    };
  }

  /** Of the two routes that took a request: one that has come or gone, else one that has changed, else both. */
  private routesToBlame({ endings }: Comparison): Route[] {
    const routes = SIDES.flatMap((side) => endings[side].route ?? []);
    const changed = routes.filter((route) => this.unique.has(route));
    const lone = changed.filter((route) => !SIDES.every((side) => this.uniqueMatches[side].has(matchOf(route))));
    return [lone, changed].find((some) => some.length > 0) ?? routes;
  }

  /** Whether the request carries a credential that the old side did not know. */
  private isNewcomer({ trial: { draft }, endings }: Comparison, outcomes: Outcomes): boolean {
    if (draft?.credentialOf === undefined) return false;
    const wasUnidentified = answeredBy(outcomes.before[0].exchange)?.role === 'authentication';
    return wasUnidentified && !this.variations.wasKnown(endings.before, draft);
  }

  /** A series that makes visible what was found in the model: a limit, or one branch of a choice. */
  private demonstrate(comparison: Comparison): Trial | undefined {
    if (comparison.differsIn(ASPECT.limit)) return this.demonstrations.beyondLimits(comparison)?.trial;
    return comparison.isLeftToChance ? this.demonstrations.untilDrawn(comparison)?.trial : undefined;
  }
}

/** Requests that lead nowhere, and odd ones that cannot be simulated, change along with their neighbours. */
function isMinor(comparison: Comparison, kind: ChangeKind): boolean {
  const { trial, endings } = comparison;
  if (!trial.draft) return false;
  if (kind === ChangeKind.UNKNOWN_EFFECT && trial.draft.isOdd) return true;
  return SIDES.every((side) => !endings[side].route) || redirectsToNothing(comparison);
}
