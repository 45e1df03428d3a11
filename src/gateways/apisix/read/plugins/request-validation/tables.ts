/** The keywords for objects and arrays. Lua has tables for both, so an empty one passes for either. */
import { isRecord, setField } from '../../../../../manifests/validate';
import { Check, Checks, firstOf, inner, keyword, onlyFor, prefixed, Site, unless } from './check';

type Fields = Record<string, unknown>;

const isEmpty = (value: unknown) => typeof value === 'object' && value !== null && Object.keys(value).length === 0;
export const isObject = (value: unknown): value is Fields => isRecord(value) || isEmpty(value);
export const isArray = (value: unknown): value is object => Array.isArray(value) || isEmpty(value);

const itemsOf = (table: object): unknown[] => (Array.isArray(table) ? table : []);

export function objectChecks(site: Site): Checks {
  const { properties = {}, required = [], dependencies = {}, minProperties, maxProperties } = site.schema;
  const isUndescribed = (name: string) => !Object.hasOwn(properties, name);
  const checks = onlyFor(isObject, [
    ...Object.keys(properties).map((name) => propertyCheck(site, name)),
    ...required.filter(isUndescribed).map((name) => propertyCheck(site, name)),
    ...Object.keys(dependencies)
      .filter(isUndescribed)
      .map((name) => propertyCheck(site, name)),
    otherPropertiesCheck(site),
    ...sizeChecks(minProperties, maxProperties, 'object', 'properties'),
  ]);
  // APISIX takes an empty `required` to forbid every property.
  const wantsNothing = site.schema.required?.length === 0;
  return wantsNothing
    ? [...checks, (value) => unless(isEmpty(value), 'the input data should be an empty table')]
    : checks;
}

/** A default does not make up for a required property, and is not checked. */
function propertyCheck(site: Site, name: string): Check<Fields> {
  const { properties = {}, required = [] } = site.schema;
  const schema = Object.hasOwn(properties, name) ? properties[name] : true;
  const check = inner(site, schema, 'properties', name);
  const dependency = dependencyCheck(site, name);
  const fallback = isRecord(schema) ? schema.default : undefined;
  const whenAbsent = required.includes(name) ? `property "${name}" is required` : undefined;
  const failed = `property "${name}" validation failed`;
  return (fields, doubts) => {
    if (Object.hasOwn(fields, name))
      return prefixed(failed, check(fields[name], doubts)) ?? dependency?.(fields, doubts);
    if (fallback != null) setField<unknown>(fields, name, structuredClone(fallback));
    return whenAbsent;
  };
}

function dependencyCheck(site: Site, name: string): Check<Fields> | undefined {
  const { dependencies = {} } = site.schema;
  if (!Object.hasOwn(dependencies, name)) return undefined;
  const needed = dependencies[name];
  if (Array.isArray(needed)) {
    return (fields) =>
      firstOf(needed, (other) =>
        unless(Object.hasOwn(fields, other), `property "${other}" is required when "${name}" is set`),
      );
  }
  const check = inner(site, needed, 'dependencies', name);
  return (fields, doubts) => prefixed(`failed to validate dependent schema for "${name}"`, check(fields, doubts));
}

function otherPropertiesCheck(site: Site): Check<Fields> | undefined {
  const { properties = {}, patternProperties = {}, additionalProperties = true } = site.schema;
  const patterns = Object.entries(patternProperties).map(([source, schema]) => ({
    source,
    pattern: site.compiler.pattern(source, [...site.path, 'patternProperties', source]),
    check: inner(site, schema, 'patternProperties', source),
  }));
  if (patterns.length === 0 && additionalProperties === true) return undefined;
  const additional = inner(site, additionalProperties, 'additionalProperties');

  return (fields, doubts) =>
    firstOf(Object.entries(fields), ([name, value]) => {
      const matching = patterns.filter(({ pattern }) => pattern?.test(name, doubts));
      if (matching.length > 0 || Object.hasOwn(properties, name)) {
        return firstOf(matching, ({ source, check }) =>
          prefixed(`failed to validate ${name} (matching "${source}")`, check(value, doubts)),
        );
      }
      if (additionalProperties === false) return `additional properties forbidden, found ${name}`;
      return prefixed(`failed to validate additional property ${name}`, additional(value, doubts));
    });
}

function sizeChecks(least: number | undefined, most: number | undefined, kind: string, parts: string): Checks<object> {
  const sizeOf = (table: object) => Object.keys(table).length;
  return [
    keyword(
      least,
      (size) => (table) => unless(sizeOf(table) >= size, `expect ${kind} to have at least ${size} ${parts}`),
    ),
    keyword(
      most,
      (size) => (table) => unless(sizeOf(table) <= size, `expect ${kind} to have at most ${size} ${parts}`),
    ),
  ];
}

export function arrayChecks(site: Site): Checks {
  const { minItems, maxItems, items, uniqueItems } = site.schema;
  return onlyFor(isArray, [
    ...sizeChecks(minItems, maxItems, 'array', 'items'),
    keyword(items, (schemas) => (Array.isArray(schemas) ? tupleCheck(site, schemas) : listCheck(site, schemas))),
    uniqueItems ? repeatIn : undefined,
  ]);
}

function itemFault(kind: string, index: number, fault: string | undefined): string | undefined {
  return fault && `failed to validate ${kind} ${index + 1}: ${fault}`;
}

function listCheck(site: Site, schema: unknown): Check<object> {
  const check = inner(site, schema, 'items');
  return (table, doubts) => firstOf(itemsOf(table), (item, index) => itemFault('item', index, check(item, doubts)));
}

function tupleCheck(site: Site, schemas: readonly unknown[]): Check<object> {
  const { additionalItems = true } = site.schema;
  const checks = schemas.map((schema, index) => inner(site, schema, 'items', index));
  const additional = inner(site, additionalItems, 'additionalItems');
  return (table, doubts) =>
    firstOf(itemsOf(table), (item, index) => {
      if (index < checks.length) return itemFault('item', index, checks[index](item, doubts));
      if (additionalItems === false) return 'found unexpected extra items in array';
      return itemFault('additional item', index, additional(item, doubts));
    });
}

function repeatIn(table: object): string | undefined {
  const seen = new Map<string, number>();
  return firstOf(itemsOf(table), (item, index) => {
    const text = JSON.stringify(item, (_, value) => (isRecord(value) ? sortedFields(value) : value));
    const earlier = seen.get(text);
    seen.set(text, index + 1);
    return earlier ? `expected unique items but items ${earlier} and ${index + 1} are equal` : undefined;
  });
}

function sortedFields(fields: Fields): Fields {
  return Object.fromEntries(
    Object.keys(fields)
      .sort()
      .map((name) => [name, fields[name]]),
  );
}

export function containsCheck(site: Site): Check | undefined {
  return keyword(site.schema.contains, (schema) => {
    const check = inner(site, schema, 'contains');
    return (value, doubts) => {
      if (isEmpty(value)) return 'check contains: empty array is invalid';
      return unless(!Array.isArray(value) || value.some((item) => !check(item, doubts)), 'failed to check contains');
    };
  });
}
