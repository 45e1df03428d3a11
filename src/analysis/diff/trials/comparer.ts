import { Comparison, Outcomes } from './comparison';
import { differencesOf, FoundDifference, withoutChance } from './differences';
import { ASPECT, everyFact, Lens } from './facts';
import { outcomesOf } from './outcomes';
import { editedHeaders, EditTrace, portableFacts } from './portable-facts';
import type { RunOptions, Target, Trial, TrialStep } from './target';
import { Both, both, SIDES } from '../sides';

const OTHER_SEED = 0x5eed;

/** Runs trials on two gateways, and tells how they end otherwise. */
export class Comparer {
  /** The two sides are gateways of different vendors. */
  public readonly isMigration: boolean;

  constructor(public readonly targets: Both<Target>) {
    this.isMigration = targets.before.vendor !== targets.after.vendor;
  }

  /**
   * Compares every outcome that chance allows, with its exact share. To rule out a random value, such as a request's
   * id, takes another run, which is spared where the differences are not `worthConfirming`.
   */
  public compare(trial: Trial, worthConfirming = (_: Comparison) => true): Comparison {
    const outcomes = this.run(trial, { tracer: this.isMigration ? EditTrace : undefined });
    const first = new Comparison(this.targets, trial, outcomes, this.differencesIn(trial, outcomes));
    if (first.differences.length === 0 || !worthConfirming(first)) return first;
    const confirmed = this.differencesIn(trial, outcomes, this.run(trial, { seed: OTHER_SEED }));
    return new Comparison(this.targets, trial, outcomes, confirmed);
  }

  /** Compares a series as the world's own seed has it, and cuts it after the first request that differs. */
  public compareSeries(trial: Trial): Comparison | undefined {
    const { before, after } = both((side) => this.targets[side].run(trial));
    const firstRefused = before.findIndex(({ attempts }) => attempts.length === 0);
    for (const [index, exchange] of before.entries()) {
      const isLikeOthers = index !== firstRefused && exchange.attempts.length === after[index].attempts.length;
      if (trial.isCounting && isLikeOthers) continue;
      const outcomes = { before: [{ share: 1, exchange }], after: [{ share: 1, exchange: after[index] }] };
      if (this.differencesIn(trial, outcomes).length === 0) continue;
      const comparison = this.compare({ ...trial, steps: firstRequests(trial.steps, index + 1), isSeries: true });
      if (comparison.differences.length > 0) return comparison;
    }
    return undefined;
  }

  private run(trial: Trial, options: RunOptions): Outcomes {
    return both((side) => outcomesOf(this.targets[side], trial, options));
  }

  private differencesIn({ known = [] }: Trial, outcomes: Outcomes, reseeded?: Outcomes): FoundDifference[] {
    const lens = this.lensFor(outcomes);
    const facts = both((side) =>
      outcomes[side].map(({ share, exchange }, index) => {
        const again = reseeded?.[side][index];
        return { share, facts: again ? withoutChance(lens(exchange), lens(again.exchange)) : lens(exchange) };
      }),
    );
    const differences = differencesOf(facts);
    // Two gateways cannot be taken to agree on what neither can be simulated for.
    const isBlind = SIDES.every((side) => outcomes[side].some(({ exchange }) => exchange.notModelled.length > 0));
    if (this.isMigration && isBlind) {
      differences.push({ aspect: ASPECT.notModelled, before: 'yes', after: 'yes', isCertain: true });
    }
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
