import { isDeepStrictEqual } from 'node:util';
import { ApiObject } from 'cdk8s';

const FEWEST_AT_A_TIME = 50;

/**
 * Notices changes in objects that do not announce them. cdk8s validates the whole app again for each chart, so
 * each look takes only one chart's share of the objects: a synth looks at them all, and stays linear.
 */
export class Watch {
  private readonly share: number;
  private next = 0;

  constructor(
    private readonly watched: readonly { readonly object: ApiObject; readonly content: unknown }[],
    chartCount: number,
  ) {
    this.share = Math.min(watched.length, Math.max(FEWEST_AT_A_TIME, Math.ceil(watched.length / chartCount)));
  }

  public seesChange(): boolean {
    for (let count = 0; count < this.share; count++) {
      const { object, content } = this.watched[this.next++ % this.watched.length];
      if (!isDeepStrictEqual(object.toJson(), content)) return true;
    }
    return false;
  }
}
