import type { Comparer, Comparison } from '../trials/comparer';
import { exchangesOf, Landing } from './explorer';
import { ASPECT, limitsOf } from '../trials/facts';
import type { Hints } from './hints';
import { SIDES } from '../sides';
import type { Backends, Trial, TrialStep } from '../trials/target';
import type { ClientRequest } from '../../../proxy/messages';
import type { ScriptedResponse } from '../../../proxy/runtime';
import { overlay, requestOf } from '../../probes/draft';

const FAILING_STATUSES = [500, 502, 503, 504, 404, 403];
/** Enough to trip a breaker, and for any balancer to use every pod. */
const SERIES = 40;
/** The largest limit that is used up in order to see how it counts. */
const MAX_COUNT = 10_000;
/** Bounds on all experiments together. A setting that they leave unshown is still reported. */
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
    const drafts = variations.map((variation) => overlay(base.trial.draft!, variation));
    return this.firstOf(
      base,
      drafts.map((draft) => ({ draft, steps: [{ request: requestOf(draft) }] })),
    );
  }

  /** Backends whose answers have headers and a body to edit. */
  public withFullAnswers(base: Comparison, { words }: Hints): Comparison | undefined {
    const page = { headers: { 'content-type': 'text/html', vary: 'probe' }, body: `probe ${words.join(' ')}`.trim() };
    const answers = [page, ...words.map((word) => ({ headers: { [word.toLowerCase()]: 'probe' } }))];
    return this.firstOf(
      base,
      this.answering(base, answers).map((backends) => ({ ...base.trial, backends })),
    );
  }

  /** Backends, and servers that are called out to, which fail, hang up or are slow. */
  public withFaults(base: Comparison, { numbers }: Hints): Comparison | undefined {
    const statuses = new Set([...FAILING_STATUSES, ...numbers.filter((number) => number >= 200 && number < 600)]);
    const delays = new Set([...timeoutsOf(base), ...numbers.flatMap((number) => [number, number * 1000])]);
    const faults = [
      ...[...delays]
        .filter(Boolean)
        .sort((a, b) => a - b)
        .map((delayMs) => ({ delayMs })),
      ...[...statuses].map((status) => ({ status })),
      { reset: true },
    ];
    const post = { ...base.trial.draft!, method: 'POST' };
    const trials = [base.trial, { draft: post, steps: [{ request: requestOf(post) }] }].flatMap((trial) =>
      this.answering(base, faults).map((backends) => ({ ...trial, backends, isFault: true })),
    );
    return this.firstOf(base, trials);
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
    const names = [
      ...new Set(
        SIDES.flatMap((side) =>
          base.outcomes[side].flatMap(({ exchange }) =>
            exchange.attempts.slice(0, 1).map(({ endpoint }) => endpoint.backend),
          ),
        ),
      ),
    ];
    const each = (state: Backends[string]) => Object.fromEntries(names.map((name) => [name, state]));
    const pods = ['pod-a', 'pod-b', 'pod-c'].map((name) => ({ name }));
    const states = [{ down: true }, { pods: pods.map((pod) => ({ ...pod, refuse: true })) }];
    const faults = states.map((state) => ({ ...base.trial, backends: each(state), isFault: true }));
    return this.firstOf(base, faults) ?? this.spread(base, each({ pods }));
  }

  /** Uses up a limit, and then sends the request again, a window later, and as other clients. */
  public beyondLimits(base: Comparison, others: Landing['forwarded']): Comparison | undefined {
    const request = requestIn(base);
    const limits = SIDES.flatMap((side) => limitsOf(exchangesOf(base)[side])).filter(({ count }) => count <= MAX_COUNT);
    const trials = limits
      .toSorted((a, b) => a.count - b.count)
      .flatMap(({ count, windowMs }): TrialStep[][] => {
        if (windowMs === undefined) return [[{ request, repeat: count + 1, concurrent: true }]];
        const all = { request, repeat: count };
        const later = [all, { advanceMs: windowMs }, { request, repeat: count + 1 }];
        return [
          [{ request, repeat: count + 1 }],
          ...(count > 0 ? [later, ...others.map((other) => [all, { request: requestIn(other) }])] : []),
        ];
      });
    const known = [base, ...others].flatMap(({ differences }) => differences.map(({ aspect }) => aspect));
    return this.firstOf(
      base,
      trials.map((steps) => ({ steps, known, isCounting: true })),
    );
  }

  /** Whether one side keeps a client on one pod and the other does not. */
  private spread(base: Comparison, backends: Backends): Comparison | undefined {
    if (isLeftToChance(base)) return undefined;
    const trial = { steps: [{ request: requestIn(base), repeat: SERIES }], backends, draft: base.trial.draft };
    const [before, after] = SIDES.map((side) => {
      const pods = new Set(this.comparer.targets[side].run(trial).map(({ attempts }) => attempts.at(-1)?.endpoint.pod));
      return pods.size === 1 ? 'one of three' : 'several';
    });
    if (before === after) return undefined;
    return {
      ...this.comparer.compareLast(trial),
      differences: [{ aspect: ASPECT.pods, before, after, isCertain: false }],
    };
  }

  /** For each server that the request leads to and each answer, a world in which that server gives that answer. */
  private answering({ trial, outcomes }: Comparison, answers: readonly ScriptedResponse[]): Backends[] {
    const called = new Set<string>();
    for (const side of SIDES) {
      this.comparer.targets[side].run(trial, { onCall: (backend) => called.add(backend) });
      for (const { exchange } of outcomes[side])
        exchange.attempts.forEach(({ endpoint }) => called.add(endpoint.backend));
    }
    return [...called].flatMap((backend) => answers.map((answer) => ({ [backend]: { responses: [answer] } })));
  }

  private firstOf(base: Comparison, trials: readonly Trial[]): Comparison | undefined {
    const known = base.differences.map(({ aspect }) => aspect);
    for (const given of trials) {
      const trial = { draft: base.trial.draft, known, ...given };
      const requests = trial.steps.reduce((sum, { request, repeat = 1 }) => sum + (request ? repeat : 0), 0);
      if (requests > 1 && isLeftToChance(base)) continue;
      if (this.requestsSent > BUDGET.requests) return undefined;
      this.requestsSent += requests;
      const comparison = requests > 1 ? this.comparer.compareSeries(trial) : this.comparer.compare(trial);
      if (comparison?.differences.length) return comparison;
    }
    return undefined;
  }
}

function requestIn({ trial }: Comparison): ClientRequest {
  return trial.steps[0].request!;
}

export function isLeftToChance({ outcomes }: Comparison): boolean {
  return SIDES.some((side) => outcomes[side].length > 1);
}

function timeoutsOf({ outcomes }: Comparison): number[] {
  const policies = SIDES.flatMap((side) => outcomes[side].flatMap(({ exchange }) => exchange.upstream?.policy ?? []));
  return policies.flatMap(({ attemptTimeoutMs, totalTimeoutMs }) =>
    [attemptTimeoutMs ?? [], totalTimeoutMs ?? []].flat(),
  );
}
