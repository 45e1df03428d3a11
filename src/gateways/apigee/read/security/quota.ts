import { LimitFacts } from '../../../../proxy/filter';
import { API_OPERATION_SET, SpecOf } from '../../resources';

export type Quota = NonNullable<SpecOf<typeof API_OPERATION_SET>['quota']>;

/** A month is taken as 30 days only to describe a limit. */
const UNIT_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000, month: 30 * 86_400_000 };

/** Windows are counted from the Unix epoch, in calendar months for `month`. */
export function endOfWindow({ interval, timeUnit }: Quota, now: number): number {
  if (timeUnit !== 'month') {
    const length = interval * UNIT_MS[timeUnit];
    return (Math.floor(now / length) + 1) * length;
  }
  const date = new Date(now);
  const months = (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
  return Date.UTC(1970, (Math.floor(months / interval) + 1) * interval) || Infinity;
}

export function factsOf({ limit, interval, timeUnit }: Quota): LimitFacts {
  return { count: limit, windowMs: interval * UNIT_MS[timeUnit], key: 'consumer', perReplica: false };
}
