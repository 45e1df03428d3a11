import { Cluster } from '../../../manifests/cluster';
import { Kind } from '../../../manifests/kind';
import { Respell } from '../../../manifests/object-store';
import { Place } from '../../../manifests/resource';
import { Schema } from '../../../manifests/schema';
import { formatPath, isRecord } from '../../../manifests/validate';
import { APIGEE_FINDINGS } from './findings';

type Fields = Readonly<Record<string, unknown>>;

/** Rewrites a value that has the shape of Google's reference into that of its samples; undefined for any other. */
type Reshape = (value: unknown) => { value: unknown; advice: string } | undefined;

const KIND_SPELLINGS = new Map([
  ['JavaScript', 'Javascript'],
  ['OAuthv2', 'OAuthV2'],
]);

export function canonicalKind(kind: string): string {
  return KIND_SPELLINGS.get(kind) ?? kind;
}

const scriptKind: Reshape = (value) =>
  value === 'JavaScript' ? { value: 'Javascript', advice: '"Javascript"' } : undefined;

const asList: Reshape = (value) => (Array.isArray(value) ? undefined : { value: [value], advice: 'a list' });

const mode: Reshape = (value) => (Array.isArray(value) ? undefined : { value: [String(value)], advice: 'a list' });

const prop: Reshape = (value) => {
  if (typeof value === 'object') return undefined;
  return { value: { value: String(value) }, advice: 'a map with "value" or "ref"' };
};

const numericProp: Reshape = (value) => {
  if (!isRecord(value) || typeof value.value !== 'number') return prop(value);
  return { value: { ...value, value: String(value.value) }, advice: 'its value in quotes' };
};

const properties: Reshape = (value) => {
  if (!isRecord(value)) return undefined;
  const pairs = Object.entries(value).map(([name, each]) => ({ name, value: each }));
  return { value: pairs, advice: 'a list of names and values' };
};

const flatTemplate: Reshape = (section) => {
  if (!isRecord(section) || section.flows !== undefined || section.policies === undefined) return undefined;
  const { mode: direction = 'REQUEST', ...flow } = section;
  return { value: { mode: direction, flows: [{ name: 'flow', ...flow }] }, advice: '"mode" and "flows"' };
};

const location: Reshape = (value) => {
  if (!isRecord(value) || value.subnet === undefined) return undefined;
  const { subnet, ...rest } = value;
  return { value: { subnetwork: subnet, ...rest }, advice: '"subnetwork", not "subnet"' };
};

/** The reference has the timeout in the connection, and repeats the connection's fields in the request. */
const callout: Reshape = (spec) => {
  if (!isRecord(spec)) return undefined;
  const { timeout, ...connection } = isRecord(spec.httpTargetConnection) ? spec.httpTargetConnection : ({} as Fields);
  const { url, properties: list, ...request } = isRecord(spec.request) ? spec.request : ({} as Fields);
  if (timeout === undefined && url === undefined && list === undefined) return undefined;
  const fallback = { properties: list, ...(connection.url === undefined && { URL: url }) };
  return {
    value: { timeout, ...spec, request, httpTargetConnection: { ...fallback, ...connection } },
    advice: '"timeout" directly under it, and "URL" and "properties" under "httpTargetConnection"',
  };
};

const statedSecurity: Reshape = (spec) => {
  const isStated = !isRecord(spec) || Object.keys(spec).some((key) => key.toLowerCase() === 'defaultsecurityenabled');
  return isStated ? undefined : { value: spec, advice: 'defaultSecurityEnabled; with none, it is taken to be true' };
};

/** By kind and path, with `[]` for a list's items. */
const RESHAPES = new Map<string, Reshape>([
  ['APIMExtensionPolicy spec', statedSecurity],
  ['ApimTemplate spec.templates.[]', flatTemplate],
  ['ApimTemplate spec.templates.[].flows.[].policies.[].kind', scriptKind],
  ['ApimTemplateRule spec.requiredList.[]', scriptKind],
  ['ApimTemplateRule spec.allowList.[]', scriptKind],
  ['ApimTemplateRule spec.denyList.[]', scriptKind],
  ['ApigeeBackendService spec.locations.[]', location],
  ['Javascript spec.mode', mode],
  ['SpikeArrest spec.mode', mode],
  ['KVM spec.mapName', prop],
  ['ResponseCache spec.mode', mode],
  ['ResponseCache spec.cacheKey.fragments', asList],
  ['ResponseCache spec.cacheKey.fragments.[]', numericProp],
  ['ResponseCache spec.cacheExpiry.timeoutInSeconds', numericProp],
  ['ResponseCache spec.cacheExpiry.timeOfDay', prop],
  ['ResponseCache spec.cacheExpiry.expiryDate', prop],
  ['ServiceCallout spec', callout],
  ['ServiceCallout spec.httpTargetConnection.properties', properties],
]);

/**
 * Google's reference and its samples differ in the case of many fields, and in the shape of a few.
 * `onUnknown` is told of each field that neither has.
 */
export function respelling(cluster: Cluster, kind: Kind, onUnknown: (field: Place) => void): Respell {
  const warn = (place: Place, advice: string) =>
    cluster.report(APIGEE_FINDINGS['apigee-unverified-spelling'], place, `${formatPath(place.path)}: use ${advice}`);

  function walk(schema: Schema, given: unknown, place: Place, route: string): unknown {
    const reshaped = given === null || given === undefined ? undefined : RESHAPES.get(route)?.(given);
    if (reshaped) warn(place, reshaped.advice);
    const value = reshaped ? reshaped.value : given;
    if (schema.items && Array.isArray(value)) {
      return value.map((item, index) => walk(schema.items!, item, place.at(index), `${route}.[]`));
    }
    const { properties: fields } = schema;
    if (!fields || !isRecord(value)) return value;

    const entries = Object.entries(value).map(([key, field]) => {
      const name = Object.hasOwn(fields, key) ? key : otherCase(key, Object.keys(fields), value);
      if (name === undefined) {
        if (field !== undefined && field !== null) onUnknown(place.at(key));
        return [key, field];
      }
      if (name !== key) warn(place.at(key), `"${name}"`);
      return [name, walk(fields[name], field, place.at(key), route + (route.endsWith(' ') ? name : `.${name}`))];
    });
    return Object.fromEntries(entries);
  }

  return (body, place) => walk(kind.body, body, place, `${canonicalKind(kind.kind)} `);
}

function otherCase(key: string, names: readonly string[], given: Fields): string | undefined {
  return names.find((name) => name.toLowerCase() === key.toLowerCase() && given[name] === undefined);
}
