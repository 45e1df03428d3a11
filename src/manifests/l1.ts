import { ApiObjectMetadata, ApiObjectProps, Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import { entryOf } from '../proxy/collections';
import { apiVersionOf, Kind } from './kind';
import { FieldPath, Fields, Schema } from './schema';
import { didYouMean } from './spelling';
import { formatPath, isRecord, setField } from './validate';

/** The prop that carries the unlisted fields of an object that allows them. */
export const EXTRA_FIELDS = 'extraFields';

/** In order: `IPs`, `TLSv1`, `HTTP2`, `Route` or `k8s`, `5xx`. */
const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]{2,}v\d+|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z][a-z\d]*|\d[a-z\d]*/g;

export function wordsOf(name: string): string[] {
  return (name.match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function pascalCase(name: string): string {
  return wordsOf(name)
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join('');
}

export function propNameOf(field: string, schema: Schema): string {
  return schema.propName ?? pascalCase(field).replace(/^./, (first) => first.toLowerCase());
}

export function classNameOf(kind: Kind): string {
  return kind.className ?? pascalCase(kind.kind);
}

export function keepsExtraFields(schema: Schema): boolean {
  return schema.open === true || schema.additionalProperties !== undefined;
}

/** What a generated class hands to `ApiObject`. It has the vendor's field names, so JSON patches use those too. */
export function apiObjectProps(
  scope: Construct,
  id: string,
  kinds: readonly Kind[],
  className: string,
  { metadata, ...props }: { readonly metadata?: ApiObjectMetadata },
): ApiObjectProps {
  const kind = kinds.find((candidate) => classNameOf(candidate) === className)!;
  const body = toVendorSpelling(kind.body, props, `${className} ${scope.node.path}/${id}`) as object;
  return { ...body, apiVersion: apiVersionOf(kind), kind: kind.kind, metadata };
}

/**
 * Renames L1 props to the vendor's fields. Values are left to the validator, but an unknown prop throws here,
 * in a message that starts with `owner`, since it has no field to go to.
 */
export function toVendorSpelling(schema: Schema, props: unknown, owner: string, path: FieldPath = []): unknown {
  const unknownProps: string[] = [];
  const spelled = spell(schema, props, path, { owner, unknownProps });
  if (unknownProps.length > 0) throw new Error(`${owner}: ${unknownProps.join(' ')}`);
  return spelled;
}

interface Walk {
  readonly owner: string;
  readonly unknownProps: string[];
}

function spell(schema: Schema, value: unknown, path: FieldPath, walk: Walk): unknown {
  const produce = producerOf(value);
  if (produce) return Lazy.any({ produce: () => toVendorSpelling(schema, produce(), walk.owner, path) });
  if (schema.anyOf) return spellChoice(schema.anyOf, unwrapped(value), path, walk);
  if (Array.isArray(value)) return value.map((item, index) => spell(schema.items ?? {}, item, [...path, index], walk));
  return schema.type === 'object' && isRecord(value) ? spellObject(schema, value, path, walk) : value;
}

/** cdk8s resolves a `Lazy`, and anything with a `resolve` method, at synthesis. */
function producerOf(value: unknown): (() => unknown) | undefined {
  if (value instanceof Lazy) return () => value.produce();
  return isRecord(value) && typeof value.resolve === 'function' ? value.resolve.bind(value) : undefined;
}

/** A choice comes in an instance of its generated class. */
function unwrapped(value: unknown): unknown {
  return isRecord(value) && 'value' in value && Object.getPrototypeOf(value) !== Object.prototype ? value.value : value;
}

/** Takes the first alternative that knows every prop, or else the one that knows most. */
function spellChoice(alternatives: readonly Schema[], value: unknown, path: FieldPath, walk: Walk): unknown {
  const [nearest] = alternatives
    .filter((alternative) => hasShape(alternative, value))
    .map((alternative) => {
      const unknownProps: string[] = [];
      return { spelled: spell(alternative, value, path, { ...walk, unknownProps }), unknownProps };
    })
    .sort((a, b) => a.unknownProps.length - b.unknownProps.length);
  if (!nearest) return value;
  walk.unknownProps.push(...nearest.unknownProps);
  return nearest.spelled;
}

function hasShape(schema: Schema, value: unknown): boolean {
  if (schema.anyOf) return schema.anyOf.some((alternative) => hasShape(alternative, value));
  if (schema.type === 'array') return Array.isArray(value);
  return schema.type === 'object' && isRecord(value);
}

function spellObject(schema: Schema, props: Record<string, unknown>, path: FieldPath, walk: Walk): unknown {
  const { properties = {}, additionalProperties = {} } = schema;
  const fields = fieldsByProp(properties);
  const spelled: Record<string, unknown> = {};
  for (const [prop, value] of Object.entries(props)) {
    if (value === undefined) continue;
    const field = fields.get(prop);
    if (field !== undefined) {
      setField(spelled, field, spell(properties[field], value, [...path, prop], walk));
    } else if (!keepsExtraFields(schema)) {
      walk.unknownProps.push(`${formatPath([...path, prop])} is not a known prop.${hint(prop, properties)}`);
    } else {
      const extras = prop === EXTRA_FIELDS && fields.size > 0 && isRecord(value) ? value : { [prop]: value };
      for (const [key, extra] of Object.entries(extras)) {
        setField(spelled, key, spell(additionalProperties, extra, [...path, key], walk));
      }
    }
  }
  return spelled;
}

function hint(prop: string, properties: Fields): string {
  const meant = Object.hasOwn(properties, prop) ? propNameOf(prop, properties[prop]) : undefined;
  return meant ? ` That field's prop is "${meant}".` : didYouMean(prop, [...fieldsByProp(properties).keys()]);
}

const FIELDS_BY_PROP = new WeakMap<Fields, Map<string, string>>();

function fieldsByProp(properties: Fields): Map<string, string> {
  return entryOf(
    FIELDS_BY_PROP,
    properties,
    () => new Map(Object.entries(properties).map(([field, schema]) => [propNameOf(field, schema), field])),
  );
}
