import { counted } from '../manifests/spelling';
import { Coverage, SendResult, StepResult } from '../simulator/api/result';
import { coverageLines } from '../simulator/coverage';
import { printable } from '../simulator/describe';
import { countsOf } from '../simulator/expectations';
import { failureReports } from '../simulator/run-scenario';
import { indentedText } from '../simulator/verification';
import { Suite } from './junit';
import { Terminal } from './terminal';

/** What became of one scenario file. */
export interface Outcome extends Suite {
  readonly steps: readonly StepResult[];
  coverage?(): Coverage;
}

const FLUSH_AT_LENGTH = 1 << 16;

export class TextReporter {
  constructor(
    private readonly terminal: Terminal,
    private readonly verbose = false,
  ) {}

  public scenario({ file, name, steps, error }: Outcome): void {
    const { terminal } = this;
    const title = printable(name === file ? file : `${file}: ${name}`);
    if (error !== undefined) {
      terminal.print(`${terminal.paint('red', 'ERROR')} ${title}\n${indentedText(error)}\n`);
      return;
    }
    const reports = failureReports(file, steps);
    const verdict = reports.length === 0 ? terminal.paint('green', 'PASS') : terminal.paint('red', 'FAIL');
    terminal.print(`${verdict}  ${title} ${terminal.paint('dim', `(${counted(steps.length, 'step')})`)}`);
    for (const step of this.verbose ? steps : []) {
      const mark = step.failures.length === 0 ? terminal.paint('green', '✓') : terminal.paint('red', '✗');
      terminal.print(`  ${mark} ${step.name}${terminal.paint('dim', tallyOf(step.observed))}`);
    }
    for (const report of reports) terminal.print(`\n${indentedText(report)}`);
    if (reports.length > 0) terminal.print();
  }

  public end(suites: readonly Suite[], coverage?: Coverage): void {
    const steps = suites.flatMap((suite) => suite.steps);
    const failed = steps.filter(({ failures }) => failures.length > 0).length;
    const unusable = suites.filter(({ error }) => error !== undefined).length;
    if (coverage) this.terminal.print(`\n${coverageLines(coverage).join('\n')}`);
    this.terminal.print(
      `\n${counted(suites.length - unusable, 'scenario')}: ${counted(steps.length - failed, 'step')} passed, ` +
        `${failed} failed${unusable > 0 ? `; ${counted(unusable, 'file')} could not be run` : ''}`,
    );
  }
}

/** `: 200 ×5, 429 ×1; shop/web ×5`. */
function tallyOf(observed: readonly SendResult[]): string {
  const listed = (counts: Map<unknown, number>) =>
    [...counts].map(([key, count]) => (observed.length > 1 ? `${key} ×${count}` : key)).join(', ');
  const { byStatus, byBackend } = countsOf(observed);
  const tally = [listed(byStatus), listed(byBackend)].filter(Boolean).join('; ');
  return tally && `: ${printable(tally)}`;
}

/** Writes as it goes, since a report with many repeats can outgrow the longest string. */
export class JsonReporter {
  private pending = '{"scenarios":[';
  private separator = '';

  constructor(private readonly terminal: Terminal) {}

  public scenario({ file, error, steps }: Outcome): void {
    this.add(`${this.separator}\n${JSON.stringify({ file, error }).slice(0, -1)},"steps":[`);
    steps.forEach(({ observed, failures }, stepIndex) => {
      this.add(`${stepIndex > 0 ? ',' : ''}{"observed":[`);
      observed.forEach((result, index) => this.add((index > 0 ? ',' : '') + JSON.stringify(withNulls(result))));
      this.add(`],"failures":${JSON.stringify(failures)}}`);
    });
    this.add(']}');
    this.separator = ',';
  }

  public end(_suites: readonly Suite[], coverage?: Coverage): void {
    this.terminal.print(`${this.pending}\n]${coverage ? `,"coverage":${JSON.stringify(coverage)}` : ''}}`);
  }

  private add(text: string): void {
    this.pending += text;
    if (this.pending.length < FLUSH_AT_LENGTH) return;
    this.terminal.write(this.pending);
    this.pending = '';
  }
}

/** In JSON, what is absent is null. */
export function withNulls(result: SendResult) {
  const { backend = null, port = null, pod = null, upstream = null } = result;
  return { ...result, backend, port, pod, upstream };
}
