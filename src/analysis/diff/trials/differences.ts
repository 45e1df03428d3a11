import { ASPECT, Facts } from './facts';
import { percent } from './outcomes';
import { groupBy } from '../../../proxy/collections';
import type { Difference } from '../change';
import { Both, both } from '../sides';

/** The facts of one outcome, and how likely it is. */
export interface Likely {
  readonly share: number;
  readonly facts: Facts;
}

export interface FoundDifference extends Difference {
  /** Whatever chance decides, the two sides differ in it. */
  readonly isCertain: boolean;
}

type Sides = Both<readonly Likely[]>;
type Reading = (facts: Facts) => string | undefined;

const WORD = /[\w-]+/g;
const TOLD_BY_VALUE: readonly string[] = [ASPECT.answer, ASPECT.limit, ASPECT.timeout, ASPECT.retries];

/** Compares two exact distributions. A change of weights shows in the answer alone. */
export function differencesOf(sides: Sides): FoundDifference[] {
  const classes = differenceIn(ASPECT.answer, sides, ({ answerClass }) => answerClass);
  const answers = classes && differenceIn(ASPECT.answer, sides, ({ answer }) => answer);
  const found = classes ? [{ ...(answers ?? classes), isCertain: classes.isCertain }] : [];
  const overall = aspectDifferences(sides);

  const byAnswer = both((side) => groupBy(sides[side], ({ facts }) => facts.answerClass));
  if (byAnswer.before.size === 1 && byAnswer.after.size === 1) {
    if (!classes) return overall;
    // With another answer, most other things differ as a matter of course.
    const areForwarded = sides.before[0].facts.isForwarded && sides.after[0].facts.isForwarded;
    const isTelling = (aspect: string) =>
      aspect === ASPECT.location || aspect === ASPECT.notModelled || (areForwarded && !aspect.startsWith('response'));
    return [...found, ...overall.filter(({ aspect }) => isTelling(aspect))];
  }

  const shared = [...byAnswer.before.keys()].filter((answer) => byAnswer.after.has(answer));
  const ofEach = shared.flatMap((answer) => aspectDifferences(both((side) => byAnswer[side].get(answer)!)));
  for (const [aspect, [first]] of groupBy(ofEach, (difference) => difference.aspect)) {
    found.push(overall.find((each) => each.aspect === aspect) ?? { ...first, isCertain: false });
  }
  return found;
}

/** Paths and headers differ in a new way with each request, and answers and limits only for a new reason. */
export function topicOf({ aspect, before, after }: Difference): string {
  return TOLD_BY_VALUE.includes(aspect) ? `${aspect} ${before} ${after}` : aspect;
}

/** The facts, with every word that another seed changes (a request id, a cookie's value) replaced. */
export function withoutChance(facts: Facts, reseeded: Facts): Facts {
  const aspects = new Map(facts.aspects);
  for (const [aspect, value] of aspects) {
    const other = reseeded.aspects.get(aspect) ?? value;
    if (other === value) continue;
    const otherWords = new Set(other.match(WORD));
    const steady = value.replace(WORD, (word) => (otherWords.has(word) ? word : 'RANDOM'));
    aspects.set(aspect, steady);
  }
  return { ...facts, aspects };
}

function aspectDifferences(sides: Sides): FoundDifference[] {
  const names = new Set<string>();
  for (const { facts } of [...sides.before, ...sides.after]) facts.aspects.forEach((_, name) => names.add(name));
  return [...names].flatMap((name) => differenceIn(name, sides, ({ aspects }) => aspects.get(name)) ?? []);
}

function differenceIn(aspect: string, sides: Sides, read: Reading): FoundDifference | undefined {
  const [before, after] = [describeShares(sides.before, read), describeShares(sides.after, read)];
  if (before === after) return undefined;
  const isCertain = !sides.before.some((old) => sides.after.some((now) => read(old.facts) === read(now.facts)));
  return { aspect, before, after, isCertain };
}

function describeShares(outcomes: readonly Likely[], read: Reading): string | undefined {
  const first = read(outcomes[0].facts);
  if (outcomes.every(({ facts }) => read(facts) === first)) return first;
  const shareOf = (some: readonly Likely[]) => some.reduce((sum, { share }) => sum + share, 0);
  return [...groupBy(outcomes, ({ facts }) => read(facts))]
    .map(([value, some]) => `${value ?? 'none'} (${percent(shareOf(some) / shareOf(outcomes))})`)
    .sort()
    .join(' or ');
}
