import { FileError, formatLine } from '../manifests/files/file-error';
import { FieldPath } from '../manifests/schema';
import { InputError } from '../proxy/input-error';
import { Coverage, StepResult } from './api/result';
import { coverageOf } from './coverage';
import { printable } from './describe';
import { withAllHeaders } from './request';
import { Scenario } from './scenario-file';
import { Step } from './scenario-schema';
import { Session } from './session';
import { indentedText, verify } from './verification';

export interface ScenarioRun {
  readonly name: string;
  readonly steps: StepResult[];
  coverage(): Coverage;
}

export function runScenario(scenario: Scenario): ScenarioRun {
  const located = <T>(field: FieldPath, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? new FileError(scenario.file, scenario.lineOf(field), error.message) : error;
    }
  };
  const session = located(['gateway'], () => new Session(scenario.documents, scenario.world));
  const steps = scenario.steps.map((step, index) => {
    const result = located(['steps', index], () => runStep(session, step));
    return result.report === undefined ? result : { ...result, line: scenario.lineOf(['steps', index]) };
  });
  return { name: printable(scenario.name ?? scenario.file), steps, coverage: () => coverageOf(session) };
}

function runStep(session: Session, step: Step): StepResult {
  const name = step.name && printable(step.name);
  if (!step.request) {
    session.advance(step.advanceMs!);
    return { name: name || `advance ${step.advanceMs} ms`, observed: [], failures: [] };
  }
  const { title, ...verdict } = verify(session, { ...step, request: withAllHeaders(step.request) });
  return { name: name || title, ...verdict };
}

/** A paragraph for each step that failed. */
export function failureReports(file: string, steps: readonly StepResult[]): string[] {
  return steps.flatMap(({ name, line, report }, index) =>
    report === undefined ? [] : `${formatLine(file, line)}: step ${index + 1}: ${name}\n${indentedText(report)}`,
  );
}
