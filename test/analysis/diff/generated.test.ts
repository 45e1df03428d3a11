import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Diff, DiffSide } from '../../../src';
import { Application, applications, DEMANDING, ORDINARY } from '../../equivalence/application';
import { build } from '../../equivalence/build';
import { Vendor, VENDORS } from '../../support/gateways';

const RUNS = Number(process.env.APPLICATIONS ?? 20);
const SEED = Number(process.env.SEED ?? 1);

/** Undefined where the gateway cannot express the application. */
function synthesized(application: Application, vendor: Vendor) {
  try {
    const { app, options } = build(application, vendor);
    DiffSide.fromApp(app);
    return { vendor, options, objects: app.charts.flatMap((chart) => chart.toJson()) };
  } catch {
    return undefined;
  }
}

type Synthesized = NonNullable<ReturnType<typeof synthesized>>;

function summaries(...sides: Synthesized[]): string[] {
  const [before, after] = sides.map(({ objects, options }) => DiffSide.fromManifests(objects, options));
  return Diff.between(before, after).changes.map(({ summary }) => summary);
}

describe.each(Object.entries({ ordinary: ORDINARY, demanding: DEMANDING }))('%s applications', (_, kind) => {
  const built = applications(kind, RUNS, SEED).map((application) =>
    VENDORS.flatMap((vendor) => synthesized(application, vendor) ?? []),
  );

  it('diff clean between any two gateways', () => {
    const pairs = built.flatMap((sides) =>
      sides.length < 2 ? [] : sides.map((side, index) => [side, sides[(index + 1) % sides.length]]),
    );
    expect(pairs.length).toBeGreaterThan(RUNS / 4);
    expect(pairs.flatMap((pair) => summaries(...pair))).toEqual([]);
  });

  it('diff clean against their shuffled selves', () => {
    const falseChanges = built.flat().flatMap((side) => {
      const shuffles = fc.shuffledSubarray(side.objects, { minLength: side.objects.length });
      return summaries(side, { ...side, objects: fc.sample(shuffles, { seed: SEED, numRuns: 1 })[0] });
    });
    expect(falseChanges).toEqual([]);
  });
});

it('a backend that is swapped in the move to another gateway is found', () => {
  for (const [index, application] of applications(ORDINARY, RUNS, SEED).entries()) {
    const [before, after] = [index, index + 1].map((each) => synthesized(application, VENDORS[each % VENDORS.length])!);
    const objects = JSON.parse(JSON.stringify(after.objects).replace(/"(stable|canary)-0"/g, '"swapped-$1"'));
    expect(summaries(before, { ...after, objects }).join()).toContain('/swapped-');
  }
});
