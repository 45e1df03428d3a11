import type { Exchange } from './exchange';
import { State } from './state';

export interface Weighted {
  readonly weight: number;
}

const sum = (weights: readonly number[]) => weights.reduce((total, weight) => total + weight, 0);

/** Smooth weighted round robin: every full turn gives each index its exact share. */
export class Cycle {
  private readonly credits: number[];
  private readonly total: number;

  constructor(private readonly weights: readonly number[]) {
    this.credits = weights.map(() => 0);
    this.total = sum(weights);
  }

  public next(): number {
    let richest = 0;
    for (let index = 0; index < this.weights.length; index++) {
      this.credits[index] += this.weights[index];
      if (this.credits[index] > this.credits[richest]) richest = index;
    }
    this.credits[richest] -= this.total;
    return richest;
  }
}

/** A weighted choice, drawn at random or taken in a cycle. At least one weight must be above 0. */
export class Choice<T extends Weighted> {
  /** Those that can be picked. */
  public readonly options: readonly T[];
  private readonly weights: readonly number[];
  private readonly cycle?: State<Cycle>;

  constructor(options: readonly T[], manner: 'random' | 'cycle' = 'random') {
    this.options = options.filter(({ weight }) => weight > 0);
    this.weights = this.options.map(({ weight }) => weight);
    if (manner === 'cycle' && this.options.length > 1) {
      this.cycle = new State('replica', () => new Cycle(this.weights));
    }
  }

  public pick(exchange: Exchange): T {
    if (this.options.length === 1) return this.options[0];
    const cycles = this.cycle && !exchange.runtime.options.choose;
    return this.options[cycles ? this.cycle.of(exchange).next() : draw(exchange, this.weights)];
  }
}

/** True with this probability. Sampling goes through here so that analysis can see it. */
export function chance(exchange: Exchange, probability: number): boolean {
  if (probability <= 0 || probability >= 1) return probability >= 1;
  return draw(exchange, [probability, 1 - probability]) === 0;
}

function draw({ runtime }: Exchange, weights: readonly number[]): number {
  if (runtime.options.choose) return runtime.options.choose(weights);
  let point = runtime.random.fraction() * sum(weights);
  let index = 0;
  while (index < weights.length - 1 && (point -= weights[index]) >= 0) index++;
  return index;
}
