import { Variable } from '../variables';
import { comparison } from './comparison';
import { Expression, parseCondition } from './syntax';
import { allOf, anyOf, not, Test, undecidable } from './test';

/** What compiling a condition needs, and what it has to tell. */
export interface ConditionContext {
  variable(name: string): Variable;
  /** Part of the condition is open to more than one reading, or is most likely a slip. */
  ambiguous(why: string): void;
  /** Part of the condition cannot be evaluated. */
  unknown(what: string): void;
}

/** Throws a ConditionError if Apigee would refuse the text. */
export function compileCondition(text: string, context: ConditionContext): Test {
  function unknown(what: string): Test {
    context.ambiguous(`it has ${what}`);
    context.unknown(`a condition with ${what}`);
    return undecidable(`a condition with ${what}`);
  }

  function compile(expression: Expression): Test {
    switch (expression.type) {
      case 'not':
        return not(compile(expression.operand));
      case 'and':
        return allOf(expression.operands.map(compile));
      case 'or':
        return anyOf(expression.operands.map(compile));
      case 'mixed':
        return unknown('both "and" and "or" but no parentheses');
      case 'bare':
        return unknown('a value that is compared with nothing');
      default: {
        const { right } = expression;
        if (right.type === 'variable' && /^([A-Z]+$|\/)/.test(right.name)) {
          context.ambiguous(`${right.name} is read as the name of a variable, since it is not in double quotes`);
        }
        return comparison(expression, context.variable);
      }
    }
  }

  return compile(parseCondition(text));
}
