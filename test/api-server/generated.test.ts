import { expect, test } from 'vitest';
import { applications, DEMANDING } from '../equivalence/application';
import { tryOut } from '../equivalence/trial';
import { VENDORS } from '../support/gateways';
import { dryRun } from './dry-run';
import { apiServerForSuite } from './fixture';

const APPLICATIONS = 200;
const server = apiServerForSuite();

test.for(VENDORS)(
  `the API server takes ${APPLICATIONS} generated applications for %s`,
  { timeout: 600_000 },
  async (vendor) => {
    // Applications repeat many of their objects, and one verdict on each is enough.
    const objects = new Set<string>();
    let synthesized = 0;
    for (const application of applications(DEMANDING, APPLICATIONS * 5)) {
      const verdict = tryOut(application, vendor);
      if (verdict.outcome !== 'kept') continue;
      for (const object of verdict.app.charts.flatMap((chart) => chart.toJson())) objects.add(JSON.stringify(object));
      if (++synthesized === APPLICATIONS) break;
    }

    const { accepted, refusals } = await dryRun(
      server(),
      [...objects].map((object) => JSON.parse(object)),
    );
    expect(synthesized).toBe(APPLICATIONS);
    expect(refusals).toEqual([]);
    expect(accepted).toBeGreaterThan(APPLICATIONS);
  },
);
