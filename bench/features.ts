/** What each plugin, policy and group of annotations costs, on the requests of the project's own scenarios. */
import { dirname, join, relative } from 'node:path';
import { SimulatedRequest, Simulator, SimulatorOptions } from 'cdk8s-gateway';
import { groupBy } from '../src/proxy/collections';
import { readScenario, scenarioFilesAt } from '../src/simulator/scenario-file';
import { inTurns, median, report, ROOT, timeOf } from './measure';

const FOLDER = join(ROOT, 'test', 'scenarios');
const REQUESTS = 1000;

export function features(): void {
  const files = scenarioFilesAt(FOLDER);
  const measured = files.map((file) => ({ file: relative(FOLDER, file), cost: costOf(file) }));
  for (const [feature, scenarios] of groupBy(measured, ({ file }) => dirname(file))) {
    const [slowest] = scenarios.toSorted((a, b) => b.cost - a.cost);
    const detail = `µs; at most ${slowest.cost.toFixed(1)}, in ${slowest.file}`;
    report(feature, median(scenarios.map(({ cost }) => cost)), undefined, detail);
  }
}

/** Microseconds a request. */
function costOf(file: string): number {
  const { documents, world, steps } = readScenario(file);
  const sim = Simulator.fromManifests(
    documents.map(({ content }) => content),
    world as SimulatorOptions,
  );
  const requests = steps.flatMap(({ request }) => request ?? []) as SimulatedRequest[];
  const sendAll = () => {
    for (let sent = 0; sent < REQUESTS; sent++) sim.send(requests[sent % requests.length]);
  };
  const [milliseconds] = inTurns(3, () => timeOf(sendAll));
  return (milliseconds * 1000) / REQUESTS;
}
