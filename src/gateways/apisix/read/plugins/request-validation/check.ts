import type { FieldPath } from '../../../../../manifests/schema';
import type { Doubts } from '../../../../../proxy/deadline';
import type { Pcre } from '../../../../../proxy/pcre';
import type { JsonSchema } from '../../../resources/plugins/json-schema';

/** Gives APISIX's words for what is wrong with a value, if anything is. */
export type Check<T = unknown> = (value: T, doubts: Doubts) => string | undefined;

export interface Compiler {
  compile(schema: unknown, path: FieldPath): Check;
  /** Undefined for an invalid one, which matches nothing. */
  pattern(source: string, path: FieldPath): Pcre | undefined;
}

/** One schema within a plugin's config. */
export interface Site {
  readonly schema: JsonSchema;
  readonly path: FieldPath;
  readonly compiler: Compiler;
}

/** Undefined stands for a keyword that the schema lacks. */
export type Checks<T = unknown> = (Check<T> | undefined)[];

export function firstFault<T>(checks: Checks<T>): Check<T> {
  const present = checks.filter((check) => check !== undefined);
  return (value, doubts) => firstOf(present, (check) => check(value, doubts));
}

export function firstOf<T>(items: readonly T[], faultOf: (item: T, index: number) => string | undefined) {
  for (let index = 0; index < items.length; index++) {
    const fault = faultOf(items[index], index);
    if (fault) return fault;
  }
  return undefined;
}

/** The check for a keyword, if the schema has it. */
export function keyword<Given, T>(given: Given | undefined, make: (given: Given) => Check<T>): Check<T> | undefined {
  return given === undefined ? undefined : make(given);
}

/** Checks that pass over values of other types. */
export function onlyFor<T>(applies: (value: unknown) => value is T, checks: Checks<T>): Checks {
  if (!checks.some(Boolean)) return [];
  const check = firstFault(checks);
  return [(value, doubts) => (applies(value) ? check(value, doubts) : undefined)];
}

export function inner({ compiler, path }: Site, schema: unknown, ...steps: FieldPath): Check {
  return compiler.compile(schema, [...path, ...steps]);
}

export function prefixed(prefix: string, fault: string | undefined): string | undefined {
  return fault && `${prefix}: ${fault}`;
}

export function unless(isValid: boolean, fault: string): string | undefined {
  return isValid ? undefined : fault;
}
