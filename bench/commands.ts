/** The CLI, timed as whole processes. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiServer } from '../test/api-server/server';
import { objectsIn } from '../test/support/yaml-files';
import { millis } from './library';
import { inTurns, job, report, run, SCRATCH, timeOf } from './measure';
import { requestsTo, Shape, Vendor, VENDORS } from './workload';

const CLI = 'lib/cli/main.js';
const PRINT_PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The arguments of each command, for manifests of one size. */
function commandsFor(vendor: Vendor, routes: number) {
  const shape: Shape = { routes, style: 'mixed' };
  const write = (name: string, each: Shape) =>
    job<string>('write', vendor, each, join(SCRATCH, `${vendor}-${routes}-${name}`));
  const [before, after] = [write('before', shape), write('after', { ...shape, changed: routes / 2 })];
  const requests = requestsTo(shape, routes);
  const scenario = `${before}.json`;
  const steps = requests.map((request) => ({ request, expect: { status: 200 } }));
  writeFileSync(scenario, JSON.stringify({ manifests: [before], steps }));
  return {
    check: ['check', before],
    diff: ['diff', before, after],
    test: ['test', scenario],
    explain: ['explain', before, requests[0].url],
    routes: ['routes', before],
  };
}

function runCli(args: string[], nodeFlags: string[] = []) {
  return run(process.execPath, [...nodeFlags, CLI, ...args], [args[0] === 'diff' ? 1 : 0]);
}

const timing = (args: string[]) => () => timeOf(() => runCli(args));
const megabytesOf = (args: string[]) =>
  Number(runCli(args, ['--import', PRINT_PEAK_MEMORY]).stderr.match(/\d+\s*$/)) / 1024;

export function commands(): void {
  for (const vendor of VENDORS) {
    const [small, large] = [commandsFor(vendor, 1000), commandsFor(vendor, 10_000)];
    const [diff, check] = inTurns(5, timing(small.diff), timing(small.check));
    report(`${vendor}: diff of 1,000 routes, over check`, diff / check, { atMost: 3 }, millis(diff, check));

    for (const name of Object.keys(small) as (keyof typeof small)[]) {
      const [many, few] = inTurns(1, timing(large[name]), timing(small[name]));
      const [most, least] = [megabytesOf(large[name]), megabytesOf(small[name])];
      report(`${vendor}: ${name}, time at 10,000 routes over 1,000`, many / few, { atMost: 12 }, millis(many, few));
      report(
        `${vendor}: ${name}, megabytes at 10,000 routes`,
        most,
        { atMost: 500 },
        `${(most / least).toFixed(1)}× 1,000`,
      );
    }
  }
}

/** The server gets only the kinds that have a public CRD, while `check` reads them all. */
export async function dryRun(): Promise<void> {
  if (!process.env.CRD_FOLDER) throw new Error('Set CRD_FOLDER to a folder with the CRDs of Gateway API and APISIX.');
  const server = await ApiServer.start(process.env.CRD_FOLDER);
  try {
    for (const vendor of VENDORS) {
      const folder = job<string>('write', vendor, { routes: 1000, style: 'mixed' }, join(SCRATCH, `${vendor}-dry-run`));
      const known = objectsIn(folder).filter(
        ({ apiVersion }) => !/^(apig\.alibabacloud|apim\.googleapis)/.test(apiVersion),
      );
      writeFileSync(`${folder}.json`, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: known.slice(0, 1000) }));
      const kubectl = [
        '--kubeconfig',
        server.kubeconfig,
        '--cache-dir',
        SCRATCH,
        'apply',
        '--dry-run=server',
        '-f',
        `${folder}.json`,
      ];
      const [theirs, ours] = inTurns(3, () => timeOf(() => run('kubectl', kubectl)), timing(['check', folder]));
      report(
        `${vendor}: check of 1,000 routes, times the dry run's speed`,
        theirs / ours,
        { atLeast: 5 },
        millis(ours, theirs),
      );
    }
  } finally {
    await server.stop();
  }
}
