/** The request or the scenario that comes with a change. Each is sure to replay as it is reported. */
import type { Redaction } from './redaction';
import type { Change, Replay, ReplayStep } from '../change';
import { both } from '../sides';
import type { Sign } from '../signs/sign';
import type { Comparison } from '../trials/comparison';
import type { FoundDifference } from '../trials/differences';
import { ASPECT } from '../trials/facts';
import { requestCount, Trial } from '../trials/target';

/** These come from the model, and no observation holds them. */
const UNOBSERVED: readonly string[] = [ASPECT.limit, ASPECT.pods, ASPECT.timeout, ASPECT.retries, ASPECT.absentBackend];

export function evidenceOf(sign: Sign, redaction: Redaction): Partial<Change> {
  const { comparison, via } = sign;
  if (!comparison || comparison.trial.draft?.isTrusted) return {};
  const trial = isObservable(comparison) ? comparison.trial : sign.demonstrate?.();
  if (!trial) return {};

  const steps = stepsOf(trial, via, redaction);
  const observed = both((side) => redaction.observation(comparison.targets[side].run(trial).at(-1)!));
  if (showsAlone(sign)) return { request: steps[0].request, ...observed };
  const backends = trial.backends as Replay['backends'];
  const newVia = via?.before === via?.after ? undefined : via?.after;
  return { replay: { ...(backends && { backends }), steps, ...(newVia && { newVia }), ...observed } };
}

/** Whether its one request, sent as it stands to each side, shows the sign. */
export function showsAlone({ comparison, via }: Sign): boolean {
  if (!comparison || via?.before !== via?.after) return false;
  const { steps, backends, draft } = comparison.trial;
  return requestCount(steps) === 1 && !backends && !draft?.isTrusted && isObservable(comparison);
}

export function stepsOf({ steps }: Trial, via: Sign['via'], redaction: Redaction): ReplayStep[] {
  return steps.map(({ request, ...step }) =>
    request ? { request: { ...redaction.request(request), ...(via && { via: via.before }) }, ...step } : step,
  );
}

/** Whether a replay of the trial is sure to differ. */
function isObservable({ trial, differences, isLeftToChance }: Comparison): boolean {
  const [first] = differences;
  if (trial.backends && first.aspect === ASPECT.pods) return true;
  // The nodes of one pool are picked by its balancer.
  if (first.aspect === ASPECT.answer && / at [\d.]+%/.test(`${first.before} ${first.after}`)) return false;
  const isSeen = ({ aspect, before, after, isCertain }: FoundDifference) =>
    before !== after && !UNOBSERVED.includes(aspect) && (isCertain || !isLeftToChance);
  return differences.some(isSeen);
}
