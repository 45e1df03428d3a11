import type { Sign } from './sign';
import { Survey } from './survey';
import { answeredBy, followedToHttps, redirectsToNothing } from './verdict';
import { requestOf } from '../../probes/draft';
import { ChangeKind } from '../change';
import type { Landing } from '../search/explorer';
import { filtersAround } from '../search/settings';
import { both, opposite, SideName, SIDES } from '../sides';
import { Comparison, firstExchanges, withDifferences } from '../trials/comparison';
import { ASPECT, describeDuration } from '../trials/facts';

/** Two vendors' settings have nothing in common, so only outcomes count, and not those that no manifest decides. */
export class MigrationSurvey extends Survey {
  protected signsAt(landings: readonly Landing[]): Sign[] {
    return landings.flatMap((landing) => [
      ...this.mostSerious([...landing.differing, ...this.counterTrials(landing)]),
      ...landing.forwarded.slice(0, 1).flatMap((base) => this.callSigns(base)),
    ]);
  }

  protected isExcused(comparison: Comparison): boolean {
    const { draft } = comparison.trial;
    if (draft?.isOdd) return true;
    if (!draft || !comparison.differsIn(ASPECT.answer, ASPECT.notModelled)) return false;
    const holdsOn = (side: SideName) =>
      this.refusesEveryKey(comparison, side) ||
      this.refusesBeforeRedirecting(comparison, side) ||
      this.answersOptionsUnasked(comparison, side) ||
      this.cannotJudgeHandshake(comparison, side);
    return redirectsToNothing(comparison) || SIDES.some(holdsOn);
  }

  /**
   * One gateway has no route for an operation that no key opens, and another has a route that refuses every key.
   * Where there are keys to try, they tell whether the two differ.
   */
  private refusesEveryKey(comparison: Comparison, side: SideName): boolean {
    const { [side]: own, [opposite(side)]: other } = comparison.endings;
    if (!own.route || other.route || !this.variations.hasCredentials(own, side)) return false;
    const role = answeredBy(firstExchanges(comparison.traced())[side])?.role;
    return role === 'authentication' || role === 'authorization';
  }

  /** Over plain HTTP one side refuses at once, and the other redirects to HTTPS and does not serve it there. */
  private refusesBeforeRedirecting(comparison: Comparison, side: SideName): boolean {
    const isRefusal = (status: number) => status === 401 || status === 403;
    if (!isRefusal(comparison.endings[side].status)) return false;
    const followed = followedToHttps(comparison, opposite(side));
    if (!followed || (followed.route && !isRefusal(followed.response!.status))) return false;
    this.notes.add(
      `${this.targets[side].vendor.name} refuses some plain HTTP requests without redirecting them first.`,
    );
    return true;
  }

  /** Both sides have a CORS policy and grant nothing, so a browser sees no difference. */
  private answersOptionsUnasked(comparison: Comparison, side: SideName): boolean {
    const hasCors = () => [...filtersAround(comparison.endings[opposite(side)])].some(({ role }) => role === 'cors');
    if (comparison.trial.draft!.method !== 'OPTIONS' || !hasCors()) return false;
    const exchanges = firstExchanges(comparison.traced());
    const isGranted = Object.values(exchanges).some(
      ({ request, response }) => request.headers.has('origin') && response.headers.has('access-control-allow-origin'),
    );
    if (isGranted || answeredBy(exchanges[side])?.role !== 'cors') return false;
    const [own, other] = [side, opposite(side)].map((each) => this.targets[each].vendor.name);
    this.notes.add(`${own} itself answers some OPTIONS requests that CORS grants nothing to; ${other} passes them on.`);
    return true;
  }

  /** One side refuses an old version of TLS, and the other leaves that to a policy which no manifest holds. */
  private cannotJudgeHandshake({ trial, endings }: Comparison, side: SideName): boolean {
    if (!trial.draft!.tls?.version || !endings[side].isBlind || endings[opposite(side)].status !== 0) return false;
    const target = this.targets[side];
    const [modern] = target.run({ steps: [{ request: requestOf({ ...trial.draft!, tls: undefined }) }] });
    if (modern.notModelled.length > 0) return false;
    const [reason] = target.run(trial)[0].notModelled;
    this.notes.add(`Check on ${target.vendor.name} ${reason}: ${this.targets[opposite(side)].vendor.name} refuses it.`);
    return true;
  }

  /** A timeout or a number of retries that differs is a change only if someone chose it. */
  private callSigns(base: Comparison): Sign[] {
    const calls = both((side) => {
      const { policy, endpoints } = base.endings[side].upstream!;
      const { retries = endpoints.length - 1, timeoutMs = Infinity } = this.targets[side].vendor.callDefaults;
      const timeout = Math.min(policy.attemptTimeoutMs ?? Infinity, policy.totalTimeoutMs ?? Infinity);
      return {
        timeout: { value: timeout === Infinity ? 'none' : describeDuration(timeout), isDefault: timeout === timeoutMs },
        retries: { value: String(policy.retries), isDefault: policy.retries === retries },
      };
    });
    const demonstrations = {
      timeout: () => this.demonstrations.withFaults(base)?.trial,
      retries: () => this.demonstrations.withRetries(base),
    };

    return (['timeout', 'retries'] as const).flatMap((name) => {
      const { before, after } = both((side) => calls[side][name].value);
      if (before === after) return [];
      if (SIDES.every((side) => calls[side][name].isDefault)) {
        const [old, now] = SIDES.map((side) => this.targets[side].vendor.name);
        this.notes.add(`Default ${name}: ${before} on ${old}, ${after} on ${now}.`);
        return [];
      }
      return {
        kind: ChangeKind.FAILURE_HANDLING,
        causes: SIDES.map((side) => base.endings[side].route!.origin),
        commonCause: name,
        route: base.endings.after.route,
        comparison: withDifferences(base, [{ aspect: ASPECT[name], before, after, isCertain: false }]),
        demonstrate: demonstrations[name],
      };
    });
  }
}
