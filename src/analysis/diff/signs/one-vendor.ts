import { listenerSigns, patternSigns, settingSign } from './model-signs';
import { causesOf, rankOf, Sign } from './sign';
import { Survey } from './survey';
import { protects } from '../../protections';
import { ChangeKind } from '../change';
import type { Landing } from '../search/explorer';
import { hintsOf } from '../search/hints';
import { matchOf, Prints } from '../search/prints';
import { SettingChange, settingChanges } from '../search/settings';
import { both } from '../sides';
import type { Comparison } from '../trials/comparison';

/** From cheap to costly. */
const EXPERIMENTS = ['withFaults', 'withHintedNames', 'withFullAnswers', 'overTime', 'withOtherPods'] as const;

const AFTERMATH = [ChangeKind.REQUEST, ChangeKind.RESPONSE, ChangeKind.UNKNOWN_EFFECT];

/** On one vendor settings can be compared too. Each that differs is reported, with a request if one can be found. */
export class OneVendorSurvey extends Survey {
  /** For settings, the order of a list is taken not to count unless a request shows that it does. */
  private readonly settingPrints = new Prints('unordered');
  /** A sign for each setting that differs, in case nothing shows it; and the keys of those that something has shown. */
  private readonly fallbacks: Sign[] = [];
  private readonly shown = new Set<string>();
  /** An experiment is costly, and stands for every route on which the same setting differs in the same way. */
  private readonly byExperiment = new Map<string, Sign>();
  private readonly triedOn = new Set<string>();

  protected signsAt(landings: readonly Landing[]): Sign[] {
    const seen = landings.flatMap((landing) => this.signsOf(landing));
    return [
      ...seen,
      ...this.fallbacks.filter(({ settings }) => !this.shown.has(settings![0].key)),
      ...patternSigns(landings, this.unique),
      ...listenerSigns(this.suspects, this.settingPrints, seen),
    ];
  }

  protected isExcused(): boolean {
    return false;
  }

  private signsOf(landing: Landing): Sign[] {
    const { first, differing, forwarded, isExplored } = landing;
    const { endings } = first;
    const matches = both((side) => endings[side].route && matchOf(endings[side].route));
    // Where another route takes the request and that shows, its other settings are no news.
    if (!isExplored || (matches.before !== matches.after && differing.length > 0)) return this.mostSerious(differing);

    const settings = settingChanges(endings, this.settingPrints);
    const fallbacks = settings.map((setting) => settingSign(setting, endings));
    const base = forwarded[0] ?? first;
    const mayCountOtherwise = this.options.all || settings.some(({ filters }) => filters?.after?.limit);
    const comparisons = [...differing, ...(mayCountOtherwise ? this.counterTrials(landing) : [])];
    const direct = comparisons.map((comparison) => this.signOf(comparison, settings));
    const signs = withoutAftermath(withChecksBehind(direct, fallbacks));
    this.fallbacks.push(...fallbacks);
    direct.concat(signs).forEach((sign) => this.markShown(sign));
    if (base.hasOtherAnswer) return signs;

    const { route } = endings.after;
    for (const setting of settings.filter((each) => !direct.some((sign) => sign.settings?.includes(each)))) {
      const earlier = this.byExperiment.get(setting.key);
      if (earlier && route) signs.push({ ...earlier, route, causes: causesOf([setting], [route]) });
    }
    return [...signs, ...this.experiment(base, settings)];
  }

  /** Goes on for as long as some setting is left that nothing has shown. */
  private experiment(base: Comparison, settings: readonly SettingChange[]): Sign[] {
    const keys = String(settings.map(({ key }) => key));
    if (this.triedOn.has(keys)) return [];
    if (base.isForwarded) this.triedOn.add(keys);
    return EXPERIMENTS.flatMap((name) => {
      const unshown = settings.filter(({ key }) => !this.shown.has(key));
      const comparison = unshown.length > 0 && this.experiments[name](base, hintsOf(unshown));
      if (!comparison) return [];
      const sign = this.signOf(comparison, unshown);
      this.markShown(sign);
      sign.settings?.forEach(({ key }) => this.byExperiment.set(key, sign));
      return sign;
    });
  }

  private markShown({ settings = [] }: Sign): void {
    for (const { key } of settings) this.shown.add(key);
  }
}

/** Checks work together, and only the first to refuse a request shows. The others that differ are told with it. */
function withChecksBehind(signs: readonly Sign[], fallbacks: readonly Sign[]): Sign[] {
  const isCheck = ({ filters }: SettingChange) => {
    const filter = filters?.after ?? filters?.before;
    return filter !== undefined && protects(filter);
  };
  const gate = signs.find(({ comparison, settings }) => comparison!.hasOtherAnswer && settings!.some(isCheck));
  if (!gate) return [...signs];
  const behind = fallbacks
    .filter(({ kind }) => rankOf(kind) >= rankOf(gate.kind))
    .flatMap(({ settings }) => settings!)
    .filter((setting) => isCheck(setting) && !signs.some(({ settings }) => settings!.includes(setting)));
  return signs.map((sign) => (sign === gate ? { ...gate, settings: [...gate.settings!, ...behind] } : sign));
}

/** When a check or a limit comes or goes, so do the headers that it sets and what is not known of it. */
function withoutAftermath(signs: readonly Sign[]): Sign[] {
  const isMild = ({ kind }: Sign) => AFTERMATH.includes(kind);
  const told = signs
    .filter((sign) => !isMild(sign))
    .flatMap(({ settings }) => settings!)
    .filter(({ filters }) => filters && !(filters.before && filters.after));
  const isTold = ({ settings = [] }: Sign) => settings.length > 0 && settings.every((each) => told.includes(each));
  return signs.filter((sign) => !isMild(sign) || !isTold(sign));
}
