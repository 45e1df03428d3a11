import { StepResult } from '../simulator/api/result';

export interface Suite {
  readonly file: string;
  readonly name: string;
  readonly steps: readonly Omit<StepResult, 'observed'>[];
  /** Why the scenario could not run. */
  readonly error?: string;
}

/** A JUnit report with a suite for each scenario, and a test case for each step. */
export function junitOf(suites: readonly Suite[]): string {
  const cases = suites.map(casesOf);
  const lines = suites.flatMap(({ name, file }, index) => [
    `  <testsuite${attributes({ name, file, ...totalsOf(cases[index]) })}>`,
    ...cases[index].map((each) => caseElement(each, name, file)),
    '  </testsuite>',
  ]);
  const root = `<testsuites${attributes({ name: 'cdk8s-gateway', ...totalsOf(cases.flat()) })}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...lines, '</testsuites>', ''].join('\n');
}

interface TestCase {
  readonly name: string;
  readonly line?: number;
  readonly fault?: { readonly tag: 'failure' | 'error'; readonly text: string };
}

function casesOf({ steps, error }: Suite): TestCase[] {
  if (error !== undefined) return [{ name: 'the scenario can be run', fault: { tag: 'error', text: error } }];
  return steps.map(({ name, line, report }, index) => ({
    name: `${index + 1}. ${name}`,
    line,
    fault: report === undefined ? undefined : { tag: 'failure', text: report },
  }));
}

function totalsOf(cases: readonly TestCase[]) {
  const count = (tag: string) => cases.filter(({ fault }) => fault?.tag === tag).length;
  return { tests: cases.length, failures: count('failure'), errors: count('error') };
}

function caseElement({ name, line, fault }: TestCase, classname: string, file: string): string {
  const opening = `    <testcase${attributes({ name, classname, file, line })}`;
  if (!fault) return `${opening}/>`;
  const { tag, text } = fault;
  return `${opening}><${tag}${attributes({ message: text.split('\n', 1)[0] })}>${escaped(text)}</${tag}></testcase>`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join('');
}

/** XML 1.0 cannot hold most control characters, even as references. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
