import { Duration } from 'cdk8s';
import { wholeNumber, wholeSeconds } from './arguments';
import { RateIntent } from './intent';
import { DURATION, instanceOf } from './shapes';

/** Requests in a window. That many pass from rest, with no hidden burst, and as many again a window later. */
export class Rate {
  /** This many requests a second. */
  public static perSecond(count: number): Rate {
    return Rate.per(count, Duration.seconds(1));
  }

  /** This many requests a minute. */
  public static perMinute(count: number): Rate {
    return Rate.per(count, Duration.minutes(1));
  }

  /** This many requests an hour. */
  public static perHour(count: number): Rate {
    return Rate.per(count, Duration.hours(1));
  }

  /** This many requests a day. */
  public static perDay(count: number): Rate {
    return Rate.per(count, Duration.days(1));
  }

  /** This many requests in a window of any whole number of seconds. */
  public static per(count: number, window: Duration): Rate {
    DURATION("a rate's window", window);
    return new Rate({ count: wholeNumber('a rate', count, 1), windowSeconds: wholeSeconds("a rate's window", window) });
  }

  /** @internal */
  public readonly _intent: RateIntent;

  private constructor(intent: RateIntent) {
    this._intent = intent;
  }
}

export const RATE = instanceOf(Rate, 'a Rate, such as Rate.perSecond(5)');
