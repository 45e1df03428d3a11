import type { FoundDifference } from './differences';
import { ASPECT, limitsOf } from './facts';
import { Outcome, outcomesOf } from './outcomes';
import type { Target, Trial } from './target';
import type { Exchange } from '../../../proxy/exchange';
import type { LimitFacts } from '../../../proxy/filter';
import { Trace } from '../../../proxy/trace';
import { Both, both, SIDES } from '../sides';

export type Outcomes = Both<readonly Outcome[]>;

/** Where a request went, and how far it got. */
export interface Ending extends Pick<Exchange, 'route' | 'chain' | 'upstream'> {
  readonly status: number;
  /** The first that was tried. */
  readonly backend?: string;
  readonly limits: readonly LimitFacts[];
  /** It depends on something that cannot be simulated. */
  readonly isBlind: boolean;
  /** Grows with each filter that it got past, and is infinite once it is forwarded. */
  readonly progress: number;
}

/** A trial, and what came of its last request on both sides. Many are kept, so it holds no exchange. */
export class Comparison {
  /** Where chance decides, those of the first outcome. */
  public readonly endings: Both<Ending>;
  public readonly isLeftToChance: boolean;

  constructor(
    public readonly targets: Both<Target>,
    public readonly trial: Trial,
    outcomes: Outcomes,
    public readonly differences: readonly FoundDifference[],
  ) {
    this.endings = both((side) => endingOf(outcomes[side][0].exchange));
    this.isLeftToChance = SIDES.some((side) => outcomes[side].length > 1);
  }

  public get isForwarded(): boolean {
    return SIDES.every((side) => this.endings[side].backend !== undefined);
  }

  public get hasOtherAnswer(): boolean {
    return this.differsIn(ASPECT.answer);
  }

  public differsIn(...aspects: string[]): boolean {
    return this.differences.some(({ aspect }) => aspects.includes(aspect));
  }

  /** Runs the trial again, which always ends the same way. */
  public traced(): Outcomes {
    return both((side) => outcomesOf(this.targets[side], this.trial, { tracer: Trace }));
  }
}

/** The same trial, as evidence of differences that were found in the model. */
export function withDifferences(comparison: Comparison, differences: readonly FoundDifference[]): Comparison {
  return new Comparison(comparison.targets, comparison.trial, comparison.traced(), differences);
}

export function firstExchanges(outcomes: Outcomes): Both<Exchange> {
  return both((side) => outcomes[side][0].exchange);
}

function endingOf(exchange: Exchange): Ending {
  const { route, chain, upstream, response, attempts, notModelled, runtime } = exchange;
  return {
    route,
    chain,
    upstream,
    status: response!.status,
    backend: attempts[0]?.endpoint.backend,
    limits: limitsOf(exchange),
    isBlind: notModelled.length > 0,
    progress: attempts.length > 0 ? Infinity : runtime.touched.size,
  };
}
