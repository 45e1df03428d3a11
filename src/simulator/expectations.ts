import { lazy } from '../proxy/lazy';
import { SendResult } from './api/result';
import { Expected, ExpectedUpstream } from './expectation-schema';
import { Mask } from './mask';
import { Match, textTest } from './text-match';

const DEFAULT_TOLERANCE = 0.05;
const ROUNDING = 1e-9;

export interface Failure {
  /** The position in the series of the first request that shows it, if one request does. */
  readonly index?: number;
  readonly text: string;
}

/** What must hold for each request. */
interface Check {
  holds(result: SendResult): boolean;
  complaint(result: SendResult, mask: Mask): string;
}

/** One failure for each expectation that is not met, however many requests miss it. */
export function failuresOf(
  expected: Expected,
  results: readonly SendResult[],
  maskFor: (index: number) => Mask,
): Failure[] {
  const failures: Failure[] = [];
  for (const check of checksOf(expected)) {
    const index = results.findIndex((result) => !check.holds(result));
    if (index < 0) continue;
    const misses = results.filter((result) => !check.holds(result)).length;
    const which = results.length > 1 ? ` (request ${index + 1}; ${misses} of ${results.length} fail)` : '';
    failures.push({ index, text: check.complaint(results[index], maskFor(index)) + which });
  }
  return [...failures, ...seriesFailures(expected, results)];
}

function complaint(subject: string, wanted: unknown, got: unknown): string {
  return `${subject}: expected ${wanted ?? 'none'}, got ${got ?? 'none'}`;
}

function equality(subject: string, wanted: unknown, read: (result: SendResult) => unknown): Check {
  return {
    holds: (result) => (read(result) ?? null) === wanted,
    complaint: (result) => complaint(subject, wanted, read(result)),
  };
}

function* checksOf(expected: Expected): Generator<Check> {
  yield {
    holds: ({ notModelled }) => notModelled.length === 0,
    complaint: ({ notModelled }, mask) => `not modelled: ${mask.text(notModelled.join('; '))}`,
  };
  yield {
    holds: ({ redirectLoop }) => !redirectLoop,
    complaint: ({ redirects = [] }, mask) => `redirect loop: ${redirects.map((url) => mask.text(url)).join(' → ')}`,
  };
  for (const wanted of [expected.status, expected.statusIn]) {
    if (wanted === undefined) continue;
    const statuses = [wanted].flat();
    yield {
      holds: ({ status }) => statuses.includes(status),
      complaint: ({ status }) => complaint('status', statuses.join(' or '), status),
    };
  }
  for (const key of ['backend', 'port', 'pod', 'attempts'] as const) {
    if (expected[key] !== undefined) yield equality(key, expected[key], (result) => result[key]);
  }
  if (expected.noBackend || expected.upstream === null) yield equality('backend', null, ({ backend }) => backend);
  if (expected.noBackend === false || expected.upstream) {
    yield { holds: ({ upstream }) => upstream !== undefined, complaint: () => 'upstream: no backend was tried' };
  }
  if (expected.mirrors) {
    const listed = (backends: readonly string[]) => backends.toSorted().join(', ') || null;
    yield equality('mirrors', listed(expected.mirrors), ({ mirrors }) => listed(mirrors));
  }
  if (expected.redirects) {
    const wanted = expected.redirects.join(' → ');
    yield textCheck('redirects', wanted, ({ redirects }) => redirects?.join(' → '));
  }
  yield* messageChecks('', expected, (result) => result);
  if (expected.upstream) yield* upstreamChecks(expected.upstream);
}

function* upstreamChecks(expected: ExpectedUpstream): Generator<Check> {
  const { method, path, pathMatch, host, hostMatch } = expected;
  const matches = { method: [method], path: [path, pathMatch], host: [host, hostMatch] };
  const checks = (['method', 'path', 'host'] as const).flatMap((key) =>
    given(matches[key]).map((match) => textCheck(`upstream ${key}`, match, ({ upstream }) => upstream?.[key])),
  );
  for (const check of [...checks, ...messageChecks('upstream ', expected, ({ upstream }) => upstream)]) {
    // A request that reached no backend has one failure that says so, not one for each field.
    yield { ...check, holds: (result) => !result.upstream || check.holds(result) };
  }
}

function* messageChecks(
  side: string,
  { headers = {}, headerMatches = {}, absentHeaders = [], body, bodyMatch }: ExpectedUpstream,
  messageOf: (result: SendResult) => Pick<SendResult, 'headers' | 'body'> | undefined,
): Generator<Check> {
  const absent = absentHeaders.map((name) => [name, null] as const);
  for (const [anyCaseName, match] of [...Object.entries(headers), ...Object.entries(headerMatches), ...absent]) {
    const name = anyCaseName.toLowerCase();
    const read = (result: SendResult) => {
      const sent = messageOf(result)?.headers ?? {};
      return Object.hasOwn(sent, name) ? sent[name] : undefined;
    };
    yield textCheck(`${side}header ${name}`, match, read, name);
  }
  for (const match of given([body, bodyMatch])) {
    yield textCheck(`${side}body`, match, (result) => messageOf(result)?.body);
  }
}

function given(matches: readonly (Match | undefined)[]): Match[] {
  return matches.filter((match) => match !== undefined);
}

function textCheck(subject: string, match: Match, read: (result: SendResult) => string | undefined, header?: string) {
  const test = textTest(match, header !== undefined);
  // A series mostly repeats one text, which may be a long body.
  let last: { text: string | undefined; holds: boolean } | undefined;
  return {
    holds(result: SendResult): boolean {
      const text = read(result);
      if (!last || last.text !== text) last = { text, holds: test(text) };
      return last.holds;
    },
    complaint(result: SendResult, mask: Mask): string {
      const show = (text: string | null | undefined) => (typeof text === 'string' ? mask.quoted(text, header) : null);
      if (match === null || typeof match === 'string') return complaint(subject, show(match), show(read(result)));
      const verb = match.matches === undefined ? 'contain' : 'match';
      return complaint(subject, `to ${verb} ${show(match.matches ?? match.contains)}`, show(read(result)));
    },
  };
}

function* seriesFailures(expected: Expected, results: readonly SendResult[]): Generator<Failure> {
  const { statuses, statusCounts = {}, split = {}, mirrorShare, distinctPods } = expected;
  const counts = lazy(() => countsOf(results));

  if (statuses) {
    const got = results.map(({ status }) => status);
    const index = got.findIndex((status, position) => status !== statuses[position]);
    if (index >= 0 || got.length !== statuses.length) {
      yield { index: index < 0 ? undefined : index, text: complaint('statuses', runsOf(statuses), runsOf(got)) };
    }
  }
  for (const [status, times] of Object.entries(statusCounts)) {
    const { byStatus } = counts();
    if ((byStatus.get(Number(status)) ?? 0) === times) continue;
    const got = [...byStatus].map(([each, count]) => `${each} ×${count}`).join(', ');
    yield { text: complaint('statusCounts', `${status} ×${times}`, got) };
  }

  const tolerance = expected.tolerance ?? DEFAULT_TOLERANCE;
  function* shareFailures(subject: string, wanted: number, count: number): Generator<Failure> {
    const share = count / results.length;
    if (Math.abs(share - wanted) <= tolerance + ROUNDING) return;
    const got = `${Number(share.toFixed(4))} (${count} of ${results.length})`;
    yield { text: complaint(subject, `${wanted} ± ${tolerance}`, got) };
  }
  for (const [backend, share] of Object.entries(split)) {
    yield* shareFailures(`share of ${backend}`, share, counts().byBackend.get(backend) ?? 0);
  }
  if (mirrorShare !== undefined) {
    yield* shareFailures('mirrorShare', mirrorShare, results.filter(({ mirrors }) => mirrors.length > 0).length);
  }

  if (distinctPods !== undefined) {
    const pods = new Set(results.flatMap(({ pod }) => pod ?? []));
    if (pods.size !== distinctPods) yield { text: complaint('distinctPods', distinctPods, pods.size) };
  }
}

export function countsOf(results: readonly SendResult[]) {
  const byStatus = new Map<number, number>();
  const byBackend = new Map<string, number>();
  for (const { status, backend } of results) {
    byStatus.set(status, (byStatus.get(status) ?? 0) + 1);
    if (backend !== undefined) byBackend.set(backend, (byBackend.get(backend) ?? 0) + 1);
  }
  return { byStatus, byBackend };
}

/** `200 ×5, 429`. */
function runsOf(statuses: readonly number[]): string {
  const runs: { status: number; length: number }[] = [];
  for (const status of statuses) {
    const last = runs.at(-1);
    if (last?.status === status) last.length++;
    else runs.push({ status, length: 1 });
  }
  return runs.map(({ status, length }) => (length > 1 ? `${status} ×${length}` : status)).join(', ');
}
