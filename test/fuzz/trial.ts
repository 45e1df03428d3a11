import * as path from 'node:path';
import { Damage } from './damage';
import { check } from '../../src/analysis/check/result';
import { sarifOf } from '../../src/analysis/check/sarif';
import { checkText } from '../../src/analysis/check/text';
import { mermaidOf } from '../../src/analysis/routes/mermaid';
import { rowsOf } from '../../src/analysis/routes/rows';
import { tableOf } from '../../src/analysis/routes/table';
import { Loader } from '../../src/manifests/files/load';
import { entryOf } from '../../src/proxy/collections';
import { InputError } from '../../src/proxy/input-error';
import { checked } from '../../src/simulator/arguments';
import { coverageOf } from '../../src/simulator/coverage';
import { explanationOf } from '../../src/simulator/explanation';
import { checkedRequest } from '../../src/simulator/request';
import { readScenario, Scenario, scenarioFilesAt } from '../../src/simulator/scenario-file';
import { Session } from '../../src/simulator/session';
import { WORLD } from '../../src/simulator/world';

const FILES = scenarioFilesAt(path.join(__dirname, '..', 'scenarios'));
const MOST_REQUESTS = 6;
/** What names a file and a line, a field of an argument, or the input as a whole. */
const LOCATED = /^(m\.json:\d+: |(request|options)\b|the manifests hold |no supported gateway|unknown gateway|.*"via")/;

const scenarios = new Map<string, Scenario>();

function partsOf(file: string) {
  const { documents, world, steps } = entryOf(scenarios, file, () => readScenario(file));
  const objects = documents.map(({ content }) => content);
  const requests = steps.flatMap(({ request }) => request ?? []).slice(0, MOST_REQUESTS);
  return JSON.parse(JSON.stringify({ objects, world, requests }));
}

/** One of the project's scenarios, with damage that depends on the seed alone. */
export function damagedInput(seed: number) {
  const damage = new Damage(seed);
  const file = damage.pick(FILES);
  const parts = partsOf(file);
  const donor = partsOf(damage.pick(FILES.filter((other) => path.dirname(other) === path.dirname(file))));
  do {
    const part = damage.pick(['objects', 'objects', 'objects', 'objects', 'requests', 'requests', 'world']);
    damage.value(parts[part], donor[part]);
  } while (damage.oneIn(2));
  const text = JSON.stringify(parts.objects, undefined, 1);
  return { file, text: damage.oneIn(20) ? damage.text(text) : text, world: parts.world, requests: parts.requests };
}

/** Takes an input through check, routes and send, and returns how many requests were answered. It throws on a crash. */
export function tryInput({ text, world: options, requests }: ReturnType<typeof damagedInput>): number {
  let answered = 0;
  allowingLocatedErrors(() => {
    const world = checked('options', WORLD, options);
    const input = new Loader();
    input.addText('m.json', text);

    const result = check(input, world);
    checkText(result);
    sarifOf(result, '0');
    const adrift = result.findings.find(({ code, line }) => line === undefined && code !== 'no-routes');
    if (adrift) throw new Error(`a finding has no line: ${adrift.code}`);

    const session = new Session(input.allDocuments(), world);
    const rows = rowsOf(session.proxies, session.mask());
    tableOf(rows, true, String);
    mermaidOf(rows);
    for (const request of requests) {
      allowingLocatedErrors(() => {
        const visit = session.send(checkedRequest(request), true);
        if (!Number.isInteger(visit.result.status)) throw new Error(`the status is ${visit.result.status}`);
        explanationOf(session, visit);
        answered++;
      });
      session.advance(400);
    }
    coverageOf(session);
  });
  return answered;
}

function allowingLocatedErrors(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError) || !LOCATED.test(error.message)) throw error;
  }
}
