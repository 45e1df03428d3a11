import type { RunOptions, Target, Trial } from './target';
import type { Exchange } from '../../../proxy/exchange';

/** One way in which a request can end, and how likely that is. */
export interface Outcome {
  readonly share: number;
  readonly exchange: Exchange;
}

/** Far more than any route has: each weighted backend and each sampled mirror multiplies them. */
const MAX_OUTCOMES = 1024;

/** Every way in which a trial can end, found by taking each branch of each weighted choice in turn. */
export function outcomesOf(target: Target, trial: Trial, options: RunOptions = {}): Outcome[] {
  if (trial.isSeries) return [{ share: 1, exchange: target.run(trial, options).at(-1)! }];
  const outcomes: Outcome[] = [];
  const untried: number[][] = [[]];
  for (const picks of untried) {
    let share = 1;
    let depth = 0;
    const choose = (weights: readonly number[]) => {
      if (depth === picks.length) {
        for (let other = 1; other < weights.length && untried.length < MAX_OUTCOMES; other++) {
          untried.push([...picks, other]);
        }
        picks.push(0);
      }
      const pick = picks[depth++];
      share *= weights[pick] / weights.reduce((sum, weight) => sum + weight);
      return pick;
    };
    const [exchange] = target.run(trial, { ...options, choose });
    if (share > 0) outcomes.push({ share, exchange });
  }
  return outcomes;
}

/** `12.5%`. Exact enough to tell any two weights apart, and too coarse for the rounding of their sums to show. */
export function percent(share: number): string {
  return `${Number((share * 100).toFixed(7))}%`;
}
