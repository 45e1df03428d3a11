import { Place } from '../../../../manifests/resource';
import { didYouMean } from '../../../../manifests/spelling';
import { MatchExpression } from '../../resources/apisix-route';
import { Translation } from '../translation';

const OPERATORS = new Map(Object.entries({
  Equal: ['=='],
  NotEqual: ['~='],
  GreaterThan: ['>'],
  GreaterThanEqual: ['>='],
  LessThan: ['<'],
  LessThanEqual: ['<='],
  RegexMatch: ['~~'],
  RegexNotMatch: ['!', '~~'],
  RegexMatchCaseInsensitive: ['~*'],
  RegexNotMatchCaseInsensitive: ['!', '~*'],
  In: ['in'],
  NotIn: ['!', 'in'],
}));

export function headerVariable(name: string): string {
  return `http_${name.toLowerCase().replaceAll('-', '_')}`;
}

function variableOf({ scope, name = '' }: MatchExpression['subject']): string {
  switch (scope) {
    case 'Header':
      return headerVariable(name);
    case 'Query':
      return `arg_${name}`;
    case 'Cookie':
      return `cookie_${name}`;
    case 'Body':
      return `post_arg.${name}`;
    case 'Path':
      return 'uri';
    case 'Variable':
      return name;
  }
}

/** One of a rule's `exprs` as an APISIX expression. */
export function translateExpression(translation: Translation, expression: MatchExpression, place: Place) {
  const { op, subject } = expression;
  const operator = OPERATORS.get(op);
  if (!operator) {
    const message = `"${op}" is not an operator.${didYouMean(op, OPERATORS.keys())}`;
    return translation.drop('apisix-route-invalid', place.at('op'), message);
  }
  const field = operator.includes('in') ? 'set' : 'value';
  if (expression[field] === undefined) return translation.drop('apisix-route-invalid', place, `${op} needs a ${field}`);
  return [variableOf(subject), ...operator, expression[field]];
}
