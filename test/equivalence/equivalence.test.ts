import { describe, expect, test } from 'vitest';
import { Vendor, VENDORS } from '../support/gateways';
import { applications, DEMANDING, ORDINARY } from './application';
import { build } from './build';
import { tryOut, Verdict } from './trial';

/** Of each kind, for each gateway. */
const RUNS = Number(process.env.APPLICATIONS ?? 100);
const SEED = Number(process.env.SEED ?? 1);
const timeout = 60_000 + RUNS * 500;

function tally(verdicts: Verdict[]) {
  const counts: Record<string, number> = {};
  for (const verdict of verdicts) {
    const reasons = verdict.outcome === 'refused' ? verdict.props.map((prop) => `refused for ${prop}`) : [];
    for (const name of [verdict.outcome, ...reasons]) counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

describe.each(VENDORS)('on %s', (vendor) => {
  test('every ordinary application behaves as promised, and none is refused', { timeout }, () => {
    const verdicts = applications(ORDINARY, RUNS, SEED).map((application) => tryOut(application, vendor));
    expect(tally(verdicts)).toEqual({ kept: RUNS });
  });

  test('every demanding application behaves as promised, or is refused with its cause', { timeout }, () => {
    const counts = tally(applications(DEMANDING, RUNS, SEED).map((application) => tryOut(application, vendor)));
    if (process.env.APPLICATIONS) console.log(vendor, counts);
    expect(counts.kept).toBeGreaterThan(RUNS / 5);
  });
});

/** Edits the manifests as text, which is what a faulty emitter would have written. */
const replacing = (pattern: RegExp, replacement: string) => (objects: any[]) =>
  objects.splice(0, objects.length, ...JSON.parse(JSON.stringify(objects).replace(pattern, replacement)));

const PLANTED: [Vendor, string, (objects: any[]) => void][] = [
  ['APIG', 'an override that is not anchored', replacing(/canary-by-header-value/g, 'canary-by-header-pattern')],
  ['APIG', 'a prefix that ignores segments', replacing(/\(\/\|\$\)/g, '(/?)')],
  ['APIG', 'a limit that is not written', replacing(/\/rate-limit":/g, '/concurrency-limit":')],
  ['APISIX', 'no priorities', replacing(/"priority":\d+/g, '"priority":0')],
  ['APISIX', 'a counter for each override', replacing(/"group":"[^"]+",/g, '')],
  ['APISIX', "APISIX's own status for a limit", replacing(/"rejected_code":429/g, '"rejected_code":503')],
  [
    'Apigee',
    'an exact path written as a prefix',
    replacing(/"type":"Exact","value":"\//g, '"type":"PathPrefix","value":"/'),
  ],
  ['Apigee', 'a limit that is smoothed', replacing(/"useEffectiveCount":true/g, '"useEffectiveCount":false')],
];

test.each(PLANTED)('a planted bug is caught on %s: %s', (vendor, _, tamper) => {
  const tryAll = () =>
    [ORDINARY, DEMANDING]
      .flatMap((kind) => applications(kind, 300))
      .forEach((application) => tryOut(application, vendor, tamper));
  expect(tryAll).toThrow(/did not go as expected|reached .*, not /);
});

test.each(VENDORS)('the order of declaration changes no object on %s', (vendor) => {
  for (const application of applications(ORDINARY, 30)) {
    const objectsOf = (reversed: boolean) => {
      const { app } = build(application, vendor, reversed);
      return app.charts.flatMap((chart) => chart.toJson().map((object) => JSON.stringify(object))).sort();
    };
    expect(objectsOf(true)).toEqual(objectsOf(false));
  }
});
