import { EVERYWHERE, Zone } from '../reach';
import { Run, Value } from '../run';
import { doubtOf, Variable } from '../variables';
import { Matcher, matcher, ORDERS, Verdict } from './matchers';
import { Comparison, ConditionError, Operand, Operator } from './syntax';
import { ALWAYS, not, Test } from './test';

export function comparison(expression: Comparison, variableOf: (name: string) => Variable): Test {
  const { left, operator, right } = expression;
  if (operator === '!=') return not(comparison({ ...expression, operator: '=' }, variableOf));

  const sourceOf = (operand: Operand): Variable =>
    operand.type === 'variable' ? variableOf(operand.name) : { name: '', peek: () => operand.value };
  const [subject, object] = [sourceOf(left), sourceOf(right)];
  const fixed = right.type === 'literal' && right.value !== null ? matcher(operator, right.text) : undefined;

  function verdict(run: Run): Verdict {
    const doubt = doubtOf(subject, run) ?? doubtOf(object, run);
    if (doubt) return doubt;
    const [a, b] = [subject.peek(run), object.peek(run)];
    if (a === null || b === null) return withNull(operator, a === b);
    return asNumbers(operator, a, b) ?? asTexts(left.type === 'literal' ? left.text : String(a), b);
  }

  function asTexts(text: string, other: Value): Verdict {
    try {
      return (fixed ?? matcher(operator, String(other))).test(text);
    } catch (error) {
      if (error instanceof ConditionError) return `a condition in which ${error.message}`;
      throw error;
    }
  }

  const place = fixed && right.type === 'literal' ? placeOf(subject.name, fixed, right.text) : undefined;
  const samples = fixed?.samples ?? ['x'];
  const probes = () => (subject.probe ? samples.map(subject.probe) : []);
  return { ...ALWAYS, verdict, within: () => undefined, probes, ...place };
}

function withNull(operator: Operator, bothAre: boolean): Verdict {
  if (ORDERS.has(operator)) return `a condition that puts an unset variable in order with ${operator}`;
  return bothAre && (operator === '=' || operator === ':=');
}

function asNumbers(operator: Operator, a: Value, b: Value): boolean | undefined {
  if (typeof a !== 'number' || typeof b !== 'number') return undefined;
  return operator === '=' || operator === ':=' ? a === b : ORDERS.get(operator)?.(a - b);
}

/** What a test of the path or of the host says about where it can hold. */
function placeOf(name: string, fixed: Matcher, text: string): Pick<Test, 'reach' | 'within'> | undefined {
  const { start, ignoresCase, below } = fixed;
  const surely = (value: string) => {
    const verdict = fixed.test(value);
    return typeof verdict === 'boolean' ? verdict : undefined;
  };

  if (name === 'request.path' || name === 'proxy.pathsuffix') {
    const path = ignoresCase ? '' : start;
    const overlaps = (prefix: string) => prefix.startsWith(path) || path.startsWith(prefix);
    const under = (prefix: string) => overlaps(prefix) && below?.(prefix);
    return {
      reach: path ? [{ host: '', path }] : EVERYWHERE,
      within: (zone: Zone) => (zone.isPrefix ? under(zone.path) : surely(zone.path)),
    };
  }

  if (name.toLowerCase() !== 'request.header.host') return undefined;
  // A zone's host stands for every port, so a test that names one stays open.
  const namesPort = /:[(?:[]*[1-9]\d/.test(text);
  const host = start.toLowerCase().split(':')[0];
  return {
    reach: host ? [{ host, path: '' }] : EVERYWHERE,
    within(zone: Zone) {
      if (zone.domain !== undefined && !(fixed.globs && treatsAlike(fixed.globs, zone.domain))) return undefined;
      return namesPort ? undefined : surely(zone.host);
    },
  };
}

/** Whether globs take either all the hosts that end in a domain, or none. */
function treatsAlike(globs: readonly (readonly string[])[], domain: string): boolean {
  return globs.every((literals) => {
    const [name] = literals.join('*').toLowerCase().split(':');
    const end = name.slice(name.lastIndexOf('*') + 1);
    const takesAll = name === `*${end}` && domain.endsWith(end);
    return takesAll || !(end.endsWith(domain) || (name.includes('*') && domain.endsWith(end)));
  });
}
