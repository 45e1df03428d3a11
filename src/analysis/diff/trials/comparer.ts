import { differencesOf, FoundDifference, Likely, withoutChance } from './differences';
import { ASPECT, everyFact, Lens } from './facts';
import { Outcome, outcomesOf } from './outcomes';
import { editedHeaders, portableFacts } from './portable-facts';
import { Both, both, SIDES } from '../sides';
import type { RunOptions, Target, Trial, TrialStep } from './target';

type Outcomes = Both<readonly Outcome[]>;

/** A trial, and what came of it on both sides. */
export interface Comparison {
  readonly trial: Trial;
  /** Those of its last request. They are traced if there is a difference. */
  readonly outcomes: Outcomes;
  readonly differences: readonly FoundDifference[];
  /** The gateways that it ran on. */
  readonly targets: Both<Target>;
}

const OTHER_SEED = 0x5eed;

/** Runs trials on two gateways, and tells how they end otherwise. */
export class Comparer {
  /** The two sides are gateways of different vendors. */
  public readonly isMigration: boolean;

  constructor(public readonly targets: Both<Target>) {
    this.isMigration = targets.before.vendor !== targets.after.vendor;
  }

  /** For a trial of one request. Every outcome that chance allows is compared, with its exact share. */
  public compare(trial: Trial): Comparison {
    return this.judge(trial, (target, options) => outcomesOf(target, trial, options));
  }

  /** For a series in which chance plays no part. The trial is cut after the first request that differs. */
  public compareSeries(trial: Trial): Comparison | undefined {
    const { before, after } = both((side) => this.targets[side].run(trial));
    for (const [index, exchange] of before.entries()) {
      if (trial.isCounting && exchange.attempts.length === after[index].attempts.length) continue;
      const outcomes = { before: [{ share: 1, exchange }], after: [{ share: 1, exchange: after[index] }] };
      if (this.differencesIn(trial, outcomes).length === 0) continue;
      const cut = { ...trial, steps: firstRequests(trial.steps, index + 1) };
      const comparison = this.compareLast(cut);
      if (comparison.differences.length > 0) return comparison;
    }
    return undefined;
  }

  /** Compares the last request of a series as the scenario's own seed has it. */
  public compareLast(trial: Trial): Comparison {
    return this.judge(trial, (target, options) => [{ share: 1, exchange: target.run(trial, options).at(-1)! }]);
  }

  private judge(trial: Trial, run: (target: Target, options: RunOptions) => Outcome[]): Comparison {
    const { targets } = this;
    const runBoth = (options: RunOptions) => both((side) => run(this.targets[side], options));
    const first = runBoth({ traced: this.isMigration });
    if (this.differencesIn(trial, first).length === 0) return { trial, targets, outcomes: first, differences: [] };
    const outcomes = this.isMigration ? first : runBoth({ traced: true });
    return {
      trial,
      targets,
      outcomes,
      differences: this.differencesIn(trial, outcomes, runBoth({ seed: OTHER_SEED })),
    };
  }

  private differencesIn({ known = [] }: Trial, outcomes: Outcomes, reseeded?: Outcomes): FoundDifference[] {
    const lens = this.lensFor(outcomes);
    const facts = both((side) =>
      outcomes[side].map(({ share, exchange }, index): Likely => {
        const again = reseeded?.[side][index];
        const likely = { ...lens(exchange), share };
        return again ? withoutChance(likely, lens(again.exchange)) : likely;
      }),
    );
    const differences = differencesOf(facts);
    // Two gateways cannot be taken to agree on what neither can be simulated for.
    const isBlind = SIDES.every((side) => facts[side].some(({ aspects }) => aspects.has(ASPECT.notModelled)));
    const blindSpot = { aspect: ASPECT.notModelled, before: 'yes', after: 'yes', isCertain: true };
    if (this.isMigration && isBlind) differences.push(blindSpot);
    return differences.filter(({ aspect }) => !known.includes(aspect));
  }

  private lensFor({ before, after }: Outcomes): Lens {
    if (!this.isMigration) return everyFact;
    const hasReplicas = SIDES.some((side) => (this.targets[side].side.world.replicas ?? 1) > 1);
    return portableFacts(editedHeaders([...before, ...after].map(({ exchange }) => exchange)), hasReplicas);
  }
}

function firstRequests(steps: readonly TrialStep[], count: number): TrialStep[] {
  const kept: TrialStep[] = [];
  for (const { repeat = 1, ...step } of steps) {
    if (count === 0) break;
    const sent = step.request ? Math.min(repeat, count) : 0;
    kept.push(sent > 1 ? { ...step, repeat: sent } : step);
    count -= sent;
  }
  return kept;
}
