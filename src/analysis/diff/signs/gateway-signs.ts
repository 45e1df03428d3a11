import { ChangeKind } from '../change';
import { Comparer, Comparison } from '../trials/comparer';
import { Experiments, isLeftToChance } from '../search/experiments';
import { exchangesOf, Explorer, isLimited, Landing } from '../search/explorer';
import { ASPECT } from '../trials/facts';
import { hintsOf } from '../search/hints';
import { callSigns, isShownBy, listenerSigns, matchSigns, settingSign, unreachedSign } from './model-signs';
import { matchOf, Prints } from '../search/prints';
import { SettingChange, settingChanges } from '../search/settings';
import { Both, both, SIDES } from '../sides';
import { causesOf, rankOf, Sign } from './sign';
import { Suspects, suspectsOf } from '../search/suspects';
import type { Target } from '../trials/target';
import { answeredBy, kindOf } from './verdict';
import type { Exchange } from '../../../proxy/exchange';
import type { ClientRequest } from '../../../proxy/messages';
import type { Route } from '../../../proxy/route';

export interface SearchOptions {
  /** Probe even the routes that are the same in both models. */
  readonly all: boolean;
  readonly requests: readonly ClientRequest[];
}

/** How many requests may be sent to come upon the one branch of a split that has changed. */
const MAX_DRAWS = 1000;

/** Compares one gateway of the old side with its counterpart. */
export class GatewaySearch {
  public readonly notes = new Set<string>();
  private readonly comparer: Comparer;
  private readonly explorer: Explorer;
  private readonly experiments: Experiments;
  private readonly suspects: Suspects;
  private readonly unique: ReadonlySet<Route>;
  /** For settings, the order of a list is taken not to count unless a request shows that it does. */
  private readonly settingPrints = new Prints('unordered');
  /** The settings that differ, and the keys of those that some trial has shown. */
  private readonly candidates: { setting: SettingChange; landing: Landing }[] = [];
  private readonly shown = new Set<string>();
  /** An experiment is costly, and stands for every route on which the same setting differs in the same way. */
  private readonly byExperiment = new Map<string, Sign>();
  private readonly triedOn = new Set<string>();
  /** The matches of each side's routes that the other side has no route just like. */
  private readonly changedMatches: Both<ReadonlySet<string>>;
  private lastLimited: Comparison | undefined = undefined;

  constructor(
    private readonly targets: Both<Target>,
    private readonly options: SearchOptions,
  ) {
    this.comparer = new Comparer(targets);
    const all = options.all || this.comparer.isMigration;
    const prints = new Prints('ordered');
    this.suspects = suspectsOf(
      both((side) => targets[side].proxy),
      prints,
      all,
    );
    this.unique = new Set(this.suspects.routes.filter(({ isUnique }) => isUnique).map(({ route }) => route));
    this.changedMatches = both((side) => {
      const own = this.suspects.routes.filter((suspect) => suspect.isUnique && suspect.side === side);
      return new Set(own.map(({ route }) => matchOf(route)));
    });
    this.explorer = new Explorer(this.comparer, prints, all);
    this.experiments = new Experiments(this.comparer);
  }

  public signs(): Sign[] {
    this.explorer.explore(this.suspects, this.options.requests);
    if (this.explorer.wasCut) this.notes.add('Some routes have more credentials or addresses than were tried.');
    this.explorer.variations.quirks.forEach((quirk) => this.notes.add(quirk));

    const { landings } = this.explorer;
    const unreached = this.explorer.unreached.map(unreachedSign);
    if (this.comparer.isMigration) return [...landings.flatMap((landing) => this.acrossVendors(landing)), ...unreached];

    const seen = landings.flatMap((landing) => this.onOneVendor(landing));
    const unshown = this.candidates.filter(({ setting }) => !this.shown.has(setting.key));
    return [
      ...seen,
      ...unshown.map(({ setting, landing }) => settingSign(setting, exchangesOf(landing.first))),
      ...matchSigns(landings, this.unique),
      ...unreached,
      ...listenerSigns(this.suspects, this.settingPrints, seen),
    ];
  }

  /** Two vendors' settings have nothing in common, so only outcomes count. */
  private acrossVendors(landing: Landing): Sign[] {
    const differing = landing.differing.filter((comparison) => !this.isOneRefusalForAnother(comparison));
    return [
      ...mostSerious([...differing, ...this.counterTrials(landing)].map((comparison) => this.signOf(comparison, []))),
      ...callSigns(landing, this.targets, this.experiments, this.notes),
    ];
  }

  private onOneVendor(landing: Landing): Sign[] {
    const { first, differing, forwarded, isExplored } = landing;
    const exchanges = exchangesOf(first);
    const matches = both((side) => exchanges[side].route && matchOf(exchanges[side].route));
    // Where another route takes the request and that shows, its other settings are no news.
    if (!isExplored || (matches.before !== matches.after && differing.length > 0)) {
      return mostSerious(differing.map((comparison) => this.signOf(comparison, [])));
    }

    const settings = settingChanges(exchanges, this.settingPrints);
    for (const setting of settings) this.candidates.push({ setting, landing });
    const signs = differing.map((comparison) => this.signOf(comparison, settings));
    const base = forwarded[0] ?? first;
    if (base.differences[0]?.aspect === ASPECT.answer) return signs;
    if (this.options.all || settings.some(({ filters }) => filters?.after?.limit)) {
      signs.push(...this.counterTrials(landing).map((comparison) => this.signOf(comparison, settings)));
    }
    const { route } = exchanges.after;
    for (const setting of settings.filter((each) => !signs.some((sign) => sign.settings?.includes(each)))) {
      const earlier = this.byExperiment.get(setting.key);
      if (earlier && route) signs.push({ ...earlier, route, causes: causesOf([setting], [route]) });
    }
    return [...signs, ...this.experiment(base, settings)];
  }

  /** Goes on, from cheap trials to costly ones, for as long as some setting is left that nothing has shown. */
  private experiment(base: Comparison, settings: readonly SettingChange[]): Sign[] {
    const signs: Sign[] = [];
    const keys = String(settings.map(({ key }) => key));
    if (this.triedOn.has(keys)) return signs;
    for (const name of ['withFaults', 'withHintedNames', 'withFullAnswers', 'overTime', 'withOtherPods'] as const) {
      const unshown = settings.filter(({ key }) => !this.shown.has(key));
      if (unshown.length === 0) break;
      const comparison = this.experiments[name](base, hintsOf(unshown));
      if (!comparison) continue;
      const sign = this.signOf(comparison, unshown);
      sign.settings?.forEach(({ key }) => this.byExperiment.set(key, sign));
      signs.push(sign);
    }
    if (SIDES.every((side) => exchangesOf(base)[side].attempts.length > 0)) this.triedOn.add(keys);
    return signs;
  }

  /** Limits that read the same may still be counted otherwise. */
  private counterTrials({ forwarded, differing, isExplored }: Landing): Comparison[] {
    const limited = forwarded.filter(isLimited);
    const isKnown = differing.some(({ differences }) =>
      differences.some(({ aspect }) => aspect === ASPECT.limit || aspect === ASPECT.answer),
    );
    if (!isExplored || isKnown || limited.length === 0) return [];
    const [base, ...rest] = limited;
    const others = this.lastLimited ? [...rest, this.lastLimited] : rest;
    this.lastLimited = base;
    const comparison = this.experiments.beyondLimits(base, others);
    return comparison ? [comparison] : [];
  }

  /**
   * One gateway has no route for an operation that no key opens, and another has a route that refuses every key.
   * Where there are keys to try, they tell whether the two differ.
   */
  private isOneRefusalForAnother(comparison: Comparison): boolean {
    const { before, after } = exchangesOf(comparison);
    const [routed, other] = before.route ? [before, after] : [after, before];
    const role = answeredBy(routed)?.role;
    const isRefusal = (role === 'authentication' || role === 'authorization') && !other.route;
    return this.comparer.isMigration && isRefusal && this.explorer.variations.ownersAround(routed).length > 0;
  }

  private signOf(comparison: Comparison, candidates: readonly SettingChange[]): Sign {
    const exchanges = exchangesOf(comparison);
    const isOnlyCause = candidates.length === 1 && !reachesAnotherBackend(exchanges);
    const settings = candidates.filter((setting) => isOnlyCause || isShownBy(setting, comparison));
    settings.forEach(({ key }) => this.shown.add(key));

    const blamed = this.routesToBlame(exchanges);
    const kind = kindOf(comparison, this.isNewcomer(comparison));
    return {
      kind,
      causes: causesOf(settings, blamed),
      route: blamed.at(-1),
      settings,
      comparison,
      demonstrate: () => (kind === ChangeKind.SPLIT ? undefined : this.demonstrate(comparison)),
    };
  }

  /** Of the two routes that took a request: one that has come or gone, else one that has changed, else both. */
  private routesToBlame(exchanges: Both<Exchange>): Route[] {
    const routes = SIDES.flatMap((side) => exchanges[side].route ?? []);
    const changed = routes.filter((route) => this.unique.has(route));
    const lone = changed.filter((route) => !SIDES.every((side) => this.changedMatches[side].has(matchOf(route))));
    return [lone, changed].find((some) => some.length > 0) ?? routes;
  }

  /** Whether the request carries the credential of someone whom the old side did not know. */
  private isNewcomer(comparison: Comparison): boolean {
    const owner = comparison.trial.draft?.credentialOf;
    if (owner === undefined || this.comparer.isMigration) return false;
    const { before } = exchangesOf(comparison);
    const isUnknown = !this.explorer.variations.ownersAround(before).includes(owner);
    return isUnknown && answeredBy(before)?.role === 'authentication';
  }

  /** A series that makes visible what was found in the model: a limit, or one branch of a split. */
  private demonstrate(comparison: Comparison): Comparison | undefined {
    const { trial, differences } = comparison;
    const isOfLimit = differences.some(({ aspect }) => aspect === ASPECT.limit);
    if (isOfLimit) return new Experiments(this.comparer).beyondLimits(comparison, []);
    if (!isLeftToChance(comparison)) return undefined;
    const found = this.comparer.compareSeries({ ...trial, steps: [{ ...trial.steps[0], repeat: MAX_DRAWS }] });
    return found?.differences[0].aspect === differences[0].aspect ? found : undefined;
  }
}

function reachesAnotherBackend(exchanges: Both<Exchange>): boolean {
  const { before, after } = both((side) => exchanges[side].attempts[0]?.endpoint.backend);
  return before !== undefined && after !== undefined && before !== after;
}

/** Once the plain request has another answer, a variation of it is news only if it shows something worse. */
function mostSerious(signs: readonly Sign[]): Sign[] {
  const [first] = signs;
  if (first?.comparison?.differences[0].aspect !== ASPECT.answer) return [...signs];
  return signs.filter((sign) => sign === first || rankOf(sign.kind) < rankOf(first.kind));
}
