import { Probe } from '../../../../proxy/probe';
import { EVERYWHERE, intersect, Reach, ReachIndex, Zone } from '../reach';
import { Run } from '../run';
import { Verdict } from './matchers';

/** A compiled condition, or a part of one. */
export interface Test {
  verdict(run: Run): Verdict;
  /** It is false for every request outside these. */
  readonly reach: readonly Reach[];
  /** Whether it holds for all of a zone's requests, for none, or (undefined) for some. */
  within(zone: Zone): boolean | undefined;
  /** Parts of requests on which it turns, within a zone. The first is the likeliest to meet it. */
  probes(zone: Zone): readonly Probe[];
  /** The test that it is the negation of. */
  readonly negates?: Test;
}

export const ALWAYS: Test = { verdict: () => true, reach: EVERYWHERE, within: () => true, probes: () => [] };

export function undecidable(why: string): Test {
  return { ...ALWAYS, verdict: () => why, within: () => undefined };
}

/** What cannot be told counts as false, and is recorded. */
export function holds(test: Test, run: Run): boolean {
  const verdict = test.verdict(run);
  if (typeof verdict === 'string') run.exchange.cannotModel(verdict);
  return verdict === true;
}

export function not(test: Test): Test {
  const opposite = <T>(value: T | boolean) => (typeof value === 'boolean' ? !value : value);
  return {
    verdict: (run) => opposite(test.verdict(run)),
    reach: EVERYWHERE,
    within: (zone) => opposite(test.within(zone)),
    probes: (zone) => [{}, ...test.probes(zone)],
    negates: test,
  };
}

/** One test that is `decisive` settles it, whatever is unknown about the others. */
function settle<T>(tests: readonly Test[], decisive: boolean, judge: (test: Test) => T | boolean): T | boolean {
  let outcome: T | boolean = !decisive;
  for (const test of tests) {
    const each = judge(test);
    if (each === decisive) return decisive;
    if (each !== !decisive) outcome = each;
  }
  return outcome;
}

export function anyOf(tests: readonly Test[]): Test {
  const index = new ReachIndex(tests, ({ reach }) => reach);
  return {
    verdict: (run) => settle(index.at(run), true, (test) => test.verdict(run)),
    reach: tests.some(({ reach }) => reach === EVERYWHERE) ? EVERYWHERE : tests.flatMap(({ reach }) => reach),
    within: (zone) => settle(index.near([zone]), true, (test) => test.within(zone)),
    probes: (zone) => open(index.near([zone]), zone).flatMap((test) => test.probes(zone)),
  };
}

export function allOf(given: readonly Test[]): Test {
  // A long list of exclusions becomes one, which the index can look up.
  const excluded = given.flatMap(({ negates }) => negates ?? []);
  const tests = excluded.length > 1 ? [...given.filter(({ negates }) => !negates), not(anyOf(excluded))] : given;
  return {
    verdict: (run) => settle(tests, false, (test) => test.verdict(run)),
    reach: tests.map(({ reach }) => reach).reduce(intersect),
    within: (zone) => settle(tests, false, (test) => test.within(zone)),
    probes(zone) {
      const probes = open(tests, zone).map((test) => test.probes(zone));
      const meetsAll = probes.reduce<Probe>((merged, [first = {}]) => mergeProbes(merged, first), {});
      return [meetsAll, ...probes.flatMap((each) => each.slice(1)).map((probe) => mergeProbes(meetsAll, probe))];
    },
  };
}

function open(tests: readonly Test[], zone: Zone): Test[] {
  return tests.filter((test) => test.within(zone) === undefined);
}

export function mergeProbes(under: Probe, over: Probe): Probe {
  return {
    ...under,
    ...over,
    ...(under.headers && { headers: { ...under.headers, ...over.headers } }),
    ...(under.query && { query: { ...under.query, ...over.query } }),
  };
}
