/** The keywords that combine schemas. */
import { isRecord } from '../../../../../manifests/validate';
import { Check, Checks, firstOf, inner, keyword, prefixed, Site, unless } from './check';

export function combinationChecks(site: Site): Checks {
  const { schema } = site;
  const each = (name: 'allOf' | 'anyOf' | 'oneOf') =>
    schema[name]?.map((member, index) => inner(site, member, name, index));
  return [
    keyword(each('allOf'), allOf),
    keyword(each('anyOf'), (checks) => anyOf(checks, schema.anyOf!)),
    keyword(each('oneOf'), oneOf),
    keyword(schema.if, () => conditional(site)),
    keyword(schema.not, (forbidden) => not(inner(site, forbidden, 'not'))),
  ];
}

function allOf(checks: readonly Check[]): Check {
  return (value, doubts) =>
    firstOf(checks, (check, index) => prefixed(`allOf ${index + 1} failed`, check(value, doubts)));
}

function anyOf(checks: readonly Check[], schemas: readonly unknown[]): Check {
  const lists = schemas.flatMap((schema) =>
    isRecord(schema) && schema.required ? JSON.stringify(schema.required) : [],
  );
  const fault = `object matches none of the required${lists.length > 0 ? `: ${lists.join(' or ')}` : ''}`;
  return (value, doubts) => (checks.some((check) => !check(value, doubts)) ? undefined : fault);
}

function oneOf(checks: readonly Check[]): Check {
  return (value, doubts) => {
    const [first, second] = checks.flatMap((check, index) => (check(value, doubts) ? [] : [index + 1]));
    if (first && !second) return undefined;
    return `value should match only one schema, but matches ${first ? `both schemas ${first} and ${second}` : 'none'}`;
  };
}

function conditional(site: Site): Check {
  const [condition, then, otherwise] = (['if', 'then', 'else'] as const).map((name) =>
    inner(site, site.schema[name] ?? true, name),
  );
  return (value, doubts) =>
    condition(value, doubts)
      ? unless(!otherwise(value, doubts), 'else clause did not match')
      : unless(!then(value, doubts), 'then clause did not match');
}

function not(check: Check): Check {
  return (value, doubts) => (check(value, doubts) ? undefined : "value wasn't supposed to match schema");
}
