import type { Difference } from '../change';
import { ASPECT, Facts } from './facts';
import { percent } from './outcomes';
import { Both, both } from '../sides';
import { groupBy } from '../../../proxy/collections';

/** The facts of one outcome, and how likely it is. */
export interface Likely extends Facts {
  readonly share: number;
}

export interface FoundDifference extends Difference {
  /** Whatever chance decides, the two sides differ in it. */
  readonly isCertain: boolean;
}

/** Compares two exact distributions. A change of weights shows in the answer alone. */
export function differencesOf(sides: Both<readonly Likely[]>): FoundDifference[] {
  const byAnswer = both((side) => groupBy(sides[side], ({ answerClass }) => answerClass));
  const classes = differenceIn(ASPECT.answer, sides, ({ answerClass }) => answerClass);
  const answers = classes && differenceIn(ASPECT.answer, sides, ({ answer }) => answer);
  const found = classes ? [{ ...(answers ?? classes), isCertain: classes.isCertain }] : [];

  if (classes && byAnswer.before.size === 1 && byAnswer.after.size === 1) {
    // With another answer, most other things differ as a matter of course.
    const areForwarded = sides.before[0].isForwarded && sides.after[0].isForwarded;
    const isTelling = (aspect: string) =>
      aspect === ASPECT.location || aspect === ASPECT.notModelled || (areForwarded && !aspect.startsWith('response'));
    return [...found, ...aspectDifferences(sides).filter(({ aspect }) => isTelling(aspect))];
  }

  const shared = [...byAnswer.before.keys()].filter((answer) => byAnswer.after.has(answer));
  const ofEach = shared.flatMap((answer) => aspectDifferences(both((side) => byAnswer[side].get(answer)!)));
  const overall = new Map(aspectDifferences(sides).map((difference) => [difference.aspect, difference]));
  for (const [aspect, [first]] of groupBy(ofEach, (difference) => difference.aspect)) {
    found.push(overall.get(aspect) ?? { ...first, isCertain: false });
  }
  return found;
}

function aspectDifferences(sides: Both<readonly Likely[]>): FoundDifference[] {
  const names = new Set([...sides.before, ...sides.after].flatMap(({ aspects }) => [...aspects.keys()]));
  return [...names].flatMap((name) => differenceIn(name, sides, ({ aspects }) => aspects.get(name)) ?? []);
}

function differenceIn(
  aspect: string,
  sides: Both<readonly Likely[]>,
  valueOf: (facts: Facts) => string | undefined,
): FoundDifference | undefined {
  const { before, after } = both((side) => describeShares(sides[side], valueOf));
  if (before === after) return undefined;
  const isCertain = !sides.before.some((old) => sides.after.some((now) => valueOf(old) === valueOf(now)));
  return { aspect, before, after, isCertain };
}

function describeShares(
  outcomes: readonly Likely[],
  valueOf: (facts: Facts) => string | undefined,
): string | undefined {
  if (outcomes.every((outcome) => valueOf(outcome) === valueOf(outcomes[0]))) return valueOf(outcomes[0]);
  const shareOf = (some: readonly Likely[]) => some.reduce((sum, { share }) => sum + share, 0);
  return [...groupBy(outcomes, valueOf)]
    .map(([value, some]) => `${value ?? 'none'} (${percent(shareOf(some) / shareOf(outcomes))})`)
    .sort()
    .join(' or ');
}

/** The facts, with every word that another seed changes (a request id, a cookie's value) replaced. */
export function withoutChance<T extends Facts>(facts: T, reseeded: Facts | undefined): T {
  const steady = (aspect: string, value: string) => {
    const other = reseeded?.aspects.get(aspect) ?? value;
    if (other === value) return value;
    const otherWords = new Set(other.match(WORD));
    return value.replace(WORD, (word) => (otherWords.has(word) ? word : 'RANDOM'));
  };
  return { ...facts, aspects: new Map([...facts.aspects].map(([aspect, value]) => [aspect, steady(aspect, value)])) };
}

const WORD = /[\w-]+/g;
