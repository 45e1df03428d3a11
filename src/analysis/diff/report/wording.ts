import { ChangeKind, Difference, ReplayStep } from '../change';
import { ASPECT, describeDuration } from '../trials/facts';
import { Prints } from '../search/prints';
import type { SettingChange } from '../search/settings';
import { both } from '../sides';
import { Backends, requestCount, Trial } from '../trials/target';
import { isRecord } from '../../../manifests/validate';
import type { SimulatedRequest } from '../../../simulator/api/request';
import { shortened } from '../../../simulator/mask';

export const HEADINGS: Readonly<Record<ChangeKind, string>> = {
  [ChangeKind.DESTROYED]: 'Destroyed',
  [ChangeKind.PROTECTION_LOST]: 'Protection lost',
  [ChangeKind.NO_LONGER_SERVED]: 'No longer served',
  [ChangeKind.BACKEND]: 'Another backend',
  [ChangeKind.SPLIT]: 'Another split',
  [ChangeKind.UNKNOWN_EFFECT]: 'Unknown effect',
  [ChangeKind.NEWLY_SERVED]: 'Newly served',
  [ChangeKind.LIMIT]: 'Limits',
  [ChangeKind.REQUEST]: 'What the backend gets',
  [ChangeKind.RESPONSE]: 'What the client gets',
  [ChangeKind.FAILURE_HANDLING]: 'When a backend fails',
  [ChangeKind.SETTING]: 'Settings that no request shows',
};

/** The aspects that a summary tells in preference to others. */
const LEADING = [ASPECT.answer, ASPECT.notModelled, ASPECT.limit, ASPECT.attempts];

/** `GET http://shop.example.com/admin/ was 401, now 200 from shop/admin:80`. */
export function summaryOf(steps: readonly ReplayStep[], trial: Trial, differences: readonly Difference[]): string {
  const circumstances = [
    ...(trial.draft?.isTrusted ? ['once past its checks'] : []),
    ...Object.entries(trial.backends ?? {}).map(([name, state]) => `when ${name} ${describeState(state)}`),
  ];
  const subject = [describeSteps(steps), ...circumstances].join(', ');
  const [main = differences[0]] = LEADING.flatMap((name) => differences.filter(({ aspect }) => aspect === name));
  if (main.aspect !== ASPECT.answer) return `${subject}: ${describeDifference(main)}`;
  // What a side answers is a guess where it cannot be simulated.
  const blind = differences.find(({ aspect }) => aspect === ASPECT.notModelled);
  const { before, after } = both((side) => (blind?.[side] ? 'unknown' : withoutRepeats(main[side]!)));
  const isParenthetical = circumstances.length > 0 || requestCount(steps) > 1;
  return `${subject}${isParenthetical ? ',' : ''} was ${before}, now ${after}`;
}

/** `200 from a (10%) or b (90%)`. */
function withoutRepeats(answer: string): string {
  const [lead] = /^\d+ from /.exec(answer) ?? [];
  return lead ? answer.replaceAll(`%) or ${lead}`, '%) or ') : answer;
}

export function describeDifference({ aspect, before, after }: Difference): string {
  if (aspect === ASPECT.notModelled) {
    return `cannot be simulated on ${before && after ? 'either side' : before ? 'the old side' : 'the new side'}`;
  }
  const isText = /^(upstream|response) /.test(aspect);
  const shown = (value?: string) => (value === undefined ? 'none' : isText ? JSON.stringify(shortened(value)) : value);
  return before === after ? `${aspect} differs` : `${aspect} was ${shown(before)}, now ${shown(after)}`;
}

function describeSteps(steps: readonly ReplayStep[]): string {
  const last = steps.at(-1)!;
  const subject = describeRequest(last.request!);
  const sent = requestCount(steps);
  if (sent === 1) return subject;
  const waited = steps.reduce((sum, { advanceMs = 0 }) => sum + advanceMs, 0);
  const first = describeRequest(steps[0].request!);
  const earlier = `${sent - 1} ${first === subject ? 'like it' : `of ${first}`}`;
  if (last.concurrent) return `${subject}, with ${earlier} in flight`;
  return `${subject}, after ${earlier}${waited > 0 ? ` and a wait of ${describeDuration(waited)}` : ''}`;
}

/** For a request whose credentials are already hidden. */
function describeRequest(request: SimulatedRequest): string {
  const { method = 'GET', url, headers, multiValueHeaders, body, clientIp, via, tls } = request;
  const parts = [
    ...Object.entries({ ...headers, ...multiValueHeaders }).map(([name, value]) => `${name}: ${shortened(`${value}`)}`),
    body === undefined ? [] : 'a body',
    tls?.version ?? [],
    tls?.sni === undefined ? [] : `SNI "${tls.sni}"`,
    tls?.clientCertPem ? 'a client certificate' : [],
  ].flat();
  return [
    url.startsWith('http') ? `${method} ${url}` : url,
    parts.length > 0 ? `with ${parts.join(', ')}` : [],
    clientIp ? `from ${clientIp}` : [],
    via ? `via ${via}` : [],
  ]
    .flat()
    .join(' ');
}

function describeState(state: Backends[string]): string {
  if (state?.down) return 'is down';
  if (state?.pods) return `has ${state.pods.length} pods${state.pods[0].refuse ? ' that refuse connections' : ''}`;
  const { status, delayMs, reset, headers = {} } = state!.responses![0];
  if (reset) return 'hangs up';
  if (delayMs) return `takes ${describeDuration(delayMs)}`;
  return status ? `answers ${status}` : `sends ${Object.keys(headers).join(' and ')}`;
}

/** `cors (max_age)`: the fields that differ, never their values. */
export function describeSetting({ name, values: { before, after } }: SettingChange): string {
  if (before === undefined || after === undefined) return `${name} (${before === undefined ? 'new' : 'gone'})`;
  const fields = [...new Set(differingFields(before, after, new Prints('unordered')))];
  return fields.length > 0 ? `${name} (${fields.join(', ')})` : name;
}

function differingFields(before: unknown, after: unknown, prints: Prints): string[] {
  if (!isRecord(before) || !isRecord(after)) return [];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) =>
    /^[a-z][\w.-]*$/i.test(key),
  );
  return keys
    .filter((key) => prints.ofData(before[key]) !== prints.ofData(after[key]))
    .flatMap((key) => (key === 'settings' ? differingFields(before[key] ?? {}, after[key] ?? {}, prints) : key));
}
