import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Kind } from '../../src/manifests/kind';
import { Schema } from '../../src/manifests/schema';
import { ROOT } from '../support/paths';
import { objectsIn } from '../support/yaml-files';

const BOUNDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'] as const;
const HEADER_FIELDS = ['apiVersion', 'kind', 'metadata', 'status'];

/** The real CRDs in one folder of `../shared/crds`, by kind. */
export function realCrds(folder: string): Map<string, any> {
  const objects = objectsIn(join(ROOT, '..', 'shared', 'crds', folder));
  const crds = objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
  return new Map(crds.map((crd) => [crd.spec.names.kind, crd]));
}

/** Every way in which our description of a kind differs from its CRD, as `path: what`. Empty when they agree. */
export function differencesFromCrd(kind: Kind, crd: any): string[] {
  const served = crd.spec.versions.filter((version) => version.served);
  const real = served.find(({ name }) => name === kind.versions[0])?.schema.openAPIV3Schema ?? {};
  const fields = Object.entries(real.properties ?? {}).filter(([name]) => !HEADER_FIELDS.includes(name));
  return [
    ...differ(kind.kind, 'group', kind.group, crd.spec.group),
    ...differ(kind.kind, 'cluster scope', kind.clusterScoped ?? false, crd.spec.scope === 'Cluster'),
    ...differ(kind.kind, 'versions', sorted(kind.versions), sorted(served.map(({ name }) => name))),
    ...compare(kind.kind, kind.body, { ...real, properties: Object.fromEntries(fields) }),
  ];
}

function compare(path: string, ours: Schema, real: any): string[] {
  const ourFields = ours.properties ?? {};
  const realFields = real.properties ?? {};
  const ourRequired = Object.keys(ourFields).filter((name) => ourFields[name].required);
  const realBounds = { minItems: real.minProperties, maxItems: real.maxProperties, ...real };
  const children: [string, Schema | undefined, any][] = [
    ...[...new Set([...Object.keys(ourFields), ...Object.keys(realFields)])].map(
      (name): [string, Schema, any] => [`${path}.${name}`, ourFields[name], realFields[name]],
    ),
    [`${path}[]`, ours.items, real.items],
    [`${path}.*`, ours.additionalProperties, real.additionalProperties],
  ];
  return [
    ...differ(path, 'type', typesOf(ours), typesOf(real)),
    ...differ(path, 'enum', sorted(ours.enum), sorted(real.enum)),
    ...differ(path, 'default', ours.default, real.default),
    ...differ(path, 'required', sorted(ourRequired), sorted(real.required)),
    ...differ(path, 'pattern', ours.pattern?.source, real.pattern && new RegExp(real.pattern).source),
    ...BOUNDS.flatMap((bound) => differ(path, bound, ours[bound], realBounds[bound])),
    ...(hasRules(real) && !ours.rules ? [`${path}: the CRD has a rule here, and we have none`] : []),
    ...children.flatMap(([childPath, ourChild, realChild]) => {
      if (ourChild && realChild) return compare(childPath, ourChild, realChild);
      return ourChild || realChild ? [`${childPath}: only ${ourChild ? 'we have' : 'the CRD has'} this field`] : [];
    }),
  ];
}

function typesOf(schema: any): unknown[] {
  if (schema['x-kubernetes-int-or-string']) return ['integer', 'string'];
  return schema.type ? [schema.type] : sorted(schema.anyOf?.map(({ type }) => type));
}

/** A rule that mentions `oldSelf` is about updates, which manifests alone do not show. */
function hasRules(real: any): boolean {
  const rules = (real['x-kubernetes-validations'] ?? []).filter(({ rule }) => !rule.includes('oldSelf'));
  return rules.length > 0 || real.oneOf !== undefined || real['x-kubernetes-list-type'] === 'map';
}

function sorted(values: readonly unknown[] = []): unknown[] {
  return [...values].sort();
}

function differ(path: string, what: string, ours: unknown, real: unknown): string[] {
  if (isDeepStrictEqual(ours, real)) return [];
  return [`${path}: ${what} is ${JSON.stringify(ours)}, but ${JSON.stringify(real)} in the CRD`];
}
