import * as fs from 'node:fs';
import * as path from 'node:path';
import { asFileError } from '../manifests/files/paths';
import { InputError } from '../proxy/input-error';
import { Coverage } from '../simulator/api/result';
import { coverageLines, mergeCoverage } from '../simulator/coverage';
import { runScenario } from '../simulator/run-scenario';
import { readScenario, scenarioFilesAt } from '../simulator/scenario-file';
import { Command, describeError, EXIT, parseCommand } from './command';
import { junitOf, Suite } from './junit';
import { Terminal } from './terminal';
import { JsonReporter, Outcome, TextReporter } from './test-reporters';

export const test: Command = {
  name: 'test',
  summary: 'run scenario files',
  help: `Run scenario files: manifests, and requests with what each should get.

Usage: cdk8s-gateway test [OPTIONS] FILE...

A FILE may be a folder or a glob. Manifests in it, and names that start with _, are passed over.

  --json                  print all that was observed, as one JSON document
  --junit FILE            also write a JUnit report
  --coverage              list the routes and policies that no request reached
  --min-coverage PERCENT  the same, and fail if coverage is lower
  --verbose               list the steps that pass too

Examples:
  cdk8s-gateway test test/canary.yaml
  cdk8s-gateway test --junit reports/gateway.xml --min-coverage 100 test/`,

  run(args, terminal) {
    const { values, positionals } = parseCommand(args, {
      json: { type: 'boolean' },
      junit: { type: 'string' },
      coverage: { type: 'boolean' },
      'min-coverage': { type: 'string' },
      verbose: { type: 'boolean' },
    });
    if (positionals.length === 0) throw new InputError('test needs a scenario file. See --help.');
    const minimum = percentOf(values['min-coverage']);
    const wantsCoverage = values.coverage || minimum !== undefined;
    const reporter = values.json ? new JsonReporter(terminal) : new TextReporter(terminal, values.verbose);

    const suites: Suite[] = [];
    const coverages: Coverage[] = [];
    for (const outcome of outcomesOf(positionals, terminal)) {
      reporter.scenario(outcome);
      const { coverage, steps, ...suite } = outcome;
      suites.push({ ...suite, steps: steps.map(({ observed: _observed, ...step }) => step) });
      if (wantsCoverage && coverage) coverages.push(coverage());
    }
    const coverage = wantsCoverage ? mergeCoverage(coverages) : undefined;
    reporter.end(suites, coverage);

    const shortfall = coverage && coverage.percent < (minimum ?? 0) ? coverageSuite(coverage, minimum!) : undefined;
    if (shortfall) terminal.complain(shortfall.steps[0].failures[0]);
    const all = shortfall ? [...suites, shortfall] : suites;
    if (values.junit !== undefined) writeFile(values.junit, junitOf(all));

    if (all.some(({ error }) => error !== undefined)) return EXIT.unusable;
    return all.some(({ steps }) => steps.some(({ failures }) => failures.length > 0)) ? EXIT.failed : EXIT.fine;
  },
};

/** A file that cannot be run is an outcome too, so that it hides none of the others. */
function* outcomesOf(places: readonly string[], terminal: Terminal): Generator<Outcome> {
  const unusable = (file: string, error: unknown) => ({ file, name: file, steps: [], error: describeError(error) });
  const outcomeOf = (file: string): Outcome => {
    terminal.progress(`running ${file}`);
    try {
      return { file, ...runScenario(readScenario(file)) };
    } catch (error) {
      return unusable(file, error);
    }
  };
  for (const place of places) {
    try {
      for (const file of scenarioFilesAt(place)) yield outcomeOf(file);
    } catch (error) {
      yield unusable(place, error);
    }
  }
}

function percentOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const percent = /^\d+(\.\d+)?%?$/.test(text) ? parseFloat(text) : NaN;
  if (percent <= 100) return percent;
  throw new InputError(`--min-coverage must be a percentage from 0 to 100, not "${text}".`);
}

function coverageSuite(coverage: Coverage, minimum: number): Suite {
  const failure = `Coverage of ${coverage.percent}% is under the minimum of ${minimum}%.`;
  const report = [failure, ...coverageLines(coverage)].join('\n');
  return { file: '', name: 'coverage', steps: [{ name: `at least ${minimum}%`, failures: [failure], report }] };
}

export function writeFile(file: string, text: string): void {
  asFileError(file, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  });
}
