import type { Hints } from './hints';
import type { ClientRequest } from '../../../proxy/messages';
import type { ScriptedResponse } from '../../../proxy/runtime';
import { overlay, requestOf, Variation } from '../../probes/draft';
import { both, SIDES } from '../sides';
import type { Comparer } from '../trials/comparer';
import { Comparison, withDifferences } from '../trials/comparison';
import { ASPECT } from '../trials/facts';
import { outcomesOf } from '../trials/outcomes';
import { Backends, requestCount, Trial, TrialStep } from '../trials/target';

const FAILING_STATUSES = [500, 502, 503, 504, 404, 403];
/** Enough to trip a breaker, and for any balancer to use every pod. */
const SERIES = 40;
/** The largest limit that is used up in order to see how it counts. */
const MAX_COUNT = 10_000;
/** How many requests may be sent to come upon the one branch of a choice that has changed. */
const MAX_DRAWS = 1000;
/** Bounds on all experiments together. A change that they leave unshown is still reported. */
const BUDGET = { requests: 300_000, documentsReread: 20_000 };

/** Trials beyond single requests to healthy backends. Each kind gives the first difference that it finds. */
export class Experiments {
  private requestsSent = 0;

  constructor(private readonly comparer: Comparer) {}

  /** Requests with a header, a parameter or a cookie that the settings mention. */
  public withHintedNames(base: Comparison, { words }: Hints): Comparison | undefined {
    const variations = words.flatMap((word) => [
      { headers: { [word.toLowerCase()]: 'probe' } },
      { query: { [word]: 'probe' } },
      { cookies: { [word]: 'probe' } },
    ]);
    const trials = variations.map((variation) => varied(base, variation));
    return this.firstOf(base, trials);
  }

  /** Backends whose answers have headers and a body to edit. */
  public withFullAnswers(base: Comparison, { words }: Hints): Comparison | undefined {
    const page = { headers: { 'content-type': 'text/html', vary: 'probe' }, body: `probe ${words.join(' ')}`.trim() };
    const answers = [page, ...words.map((word) => ({ headers: { [word.toLowerCase()]: 'probe' } }))];
    const trials = this.answering(base, answers).map((backends) => ({ ...base.trial, backends }));
    return this.firstOf(base, trials);
  }

  /** Backends, and servers that are called out to, which fail, hang up or are slow. */
  public withFaults(base: Comparison, hints?: Hints): Comparison | undefined {
    const worlds = this.answering(base, faultsFor(base, hints?.numbers));
    const trials = [base.trial, varied(base, { method: 'POST' })].flatMap((trial) =>
      worlds.map((backends) => ({ ...trial, backends, isFault: true })),
    );
    return this.firstOf(base, trials);
  }

  /** A fault after which the two sides make another number of attempts, whatever they answer. */
  public withRetries(base: Comparison): Trial | undefined {
    const trials = this.answering(base, faultsFor(base)).map((backends) => ({ ...base.trial, backends }));
    return trials.find((trial) => {
      const { before, after } = both((side) => this.comparer.targets[side].run(trial)[0].attempts.length);
      return before !== after;
    });
  }

  /** The same request again, at once and later, for caches and breakers. */
  public overTime(base: Comparison, { numbers }: Hints): Comparison | undefined {
    const request = requestIn(base);
    const waits = numbers.filter(Boolean).map((seconds) => seconds * 1000);
    const again = waits.map((advanceMs) => [{ request }, { advanceMs }, { request }]);
    const trials: Trial[] = [[{ request, repeat: 2 }], ...again].map((steps) => ({ steps }));
    for (const backends of this.answering(base, [{ status: 500 }, { status: 503 }])) {
      const afterWaits = waits.flatMap((advanceMs) => [{ advanceMs }, { request }]);
      trials.push({ steps: [{ request, repeat: SERIES }, ...afterWaits], backends, isFault: true });
    }
    return this.firstOf(base, trials);
  }

  /** Backends with no pod, with pods that refuse connections, and with several pods. */
  public withOtherPods(base: Comparison): Comparison | undefined {
    const { before, after } = this.comparer.targets;
    if (before.side.documentsReread + after.side.documentsReread > BUDGET.documentsReread) return undefined;
    const outcomes = Object.values(base.traced()).flat();
    const names = new Set(outcomes.flatMap(({ exchange }) => exchange.attempts[0]?.endpoint.backend ?? []));
    const each = (state: Backends[string]) => Object.fromEntries([...names].map((name) => [name, state]));
    const pods = ['pod-a', 'pod-b', 'pod-c'].map((name) => ({ name }));
    const states = [{ down: true }, { pods: pods.map((pod) => ({ ...pod, refuse: true })) }];
    const faults = states.map((state) => ({ ...base.trial, backends: each(state), isFault: true }));
    return this.firstOf(base, faults) ?? this.spread(base, each({ pods }));
  }

  /** Uses up a limit, and then sends the request again, a window later, and as other clients. */
  public beyondLimits(base: Comparison, others: readonly Comparison[] = []): Comparison | undefined {
    const request = requestIn(base);
    const limits = SIDES.flatMap((side) => base.endings[side].limits).filter(({ count }) => count <= MAX_COUNT);
    const sizes = new Map(limits.map((limit) => [`${limit.count} ${limit.windowMs}`, limit]));
    const series = [...sizes.values()]
      .sort((a, b) => a.count - b.count)
      .flatMap(({ count, windowMs }): TrialStep[][] => {
        const tooMany = { request, repeat: count + 1 };
        if (windowMs === undefined) return [[{ ...tooMany, concurrent: true }]];
        if (count === 0) return [[tooMany]];
        const all = { request, repeat: count };
        const asOthers = others.map((other) => [all, { request: requestIn(other) }]);
        return [[tooMany], [all, { advanceMs: windowMs }, tooMany], ...asOthers];
      });
    const known = [base, ...others].flatMap(aspectsOf);
    const trials = series.map((steps) => ({ steps, known, isCounting: true }));
    return this.firstOf(base, trials);
  }

  /** Repeats a request until chance takes the branch in which it differs. */
  public untilDrawn({ trial, differences }: Comparison): Comparison | undefined {
    const series = { ...trial, steps: [{ ...trial.steps[0], repeat: MAX_DRAWS }] };
    const found = this.spend(series) ? this.comparer.compareSeries(series) : undefined;
    return found?.differences[0].aspect === differences[0].aspect ? found : undefined;
  }

  /** Whether one side keeps a client on one pod and the other does not. */
  private spread(base: Comparison, backends: Backends): Comparison | undefined {
    if (base.isLeftToChance) return undefined;
    const trial = { ...base.trial, steps: [{ request: requestIn(base), repeat: SERIES }], backends, isSeries: true };
    const { before, after } = both((side) => {
      const pods = new Set(this.comparer.targets[side].run(trial).map(({ attempts }) => attempts.at(-1)?.endpoint.pod));
      return pods.size === 1 ? 'one of three' : 'several';
    });
    if (before === after) return undefined;
    return withDifferences(this.comparer.compare(trial), [{ aspect: ASPECT.pods, before, after, isCertain: false }]);
  }

  /** For each server that the request leads to and each answer, a world in which that server gives that answer. */
  private answering({ trial }: Comparison, answers: readonly ScriptedResponse[]): Backends[] {
    const called = new Set<string>();
    for (const side of SIDES) outcomesOf(this.comparer.targets[side], trial, { onCall: (name) => called.add(name) });
    return [...called].flatMap((backend) => answers.map((answer) => ({ [backend]: { responses: [answer] } })));
  }

  private firstOf(base: Comparison, trials: readonly Trial[]): Comparison | undefined {
    for (const given of trials) {
      const trial = { draft: base.trial.draft, known: aspectsOf(base), ...given };
      const isSeries = requestCount(trial.steps) > 1;
      if (isSeries && base.isLeftToChance) continue;
      if (!this.spend(trial)) return undefined;
      const comparison = isSeries ? this.comparer.compareSeries(trial) : this.comparer.compare(trial);
      if (comparison?.differences.length) return comparison;
    }
    return undefined;
  }

  private spend({ steps }: Trial): boolean {
    this.requestsSent += requestCount(steps);
    return this.requestsSent <= BUDGET.requests;
  }
}

function requestIn({ trial }: Comparison): ClientRequest {
  return trial.steps[0].request!;
}

function aspectsOf({ differences }: Comparison): string[] {
  return differences.map(({ aspect }) => aspect);
}

function varied({ trial }: Comparison, variation: Variation): Trial {
  const draft = overlay(trial.draft!, variation);
  return { draft, steps: [{ request: requestOf(draft) }] };
}

/** Each of the numbers may be a status, or a time in seconds or milliseconds. */
function faultsFor({ endings }: Comparison, numbers: readonly number[] = []): ScriptedResponse[] {
  const destinations = SIDES.flatMap((side) => endings[side].route?.destinations.options ?? []);
  const upstreams = [...SIDES.map((side) => endings[side]), ...destinations].flatMap(({ upstream }) => upstream ?? []);
  const timeouts = upstreams.flatMap(({ policy }) => [policy.attemptTimeoutMs ?? 0, policy.totalTimeoutMs ?? 0]);
  const delays = new Set([...timeouts, ...numbers.flatMap((number) => [number, number * 1000])].filter(Boolean));
  const statuses = new Set([...FAILING_STATUSES, ...numbers.filter((number) => number >= 200 && number < 600)]);
  return [
    ...[...delays].sort((a, b) => a - b).map((delayMs) => ({ delayMs })),
    ...[...statuses].map((status) => ({ status })),
    { reset: true },
  ];
}
