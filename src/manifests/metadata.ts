import { isDnsSubdomain, MAX_LABEL_LENGTH } from './names';
import { anything, map, object, required, Schema, string, withRule } from './schema';

const SHORT_NAME = /^[a-z\d]([\w.-]*[a-z\d])?$/i;
const MAX_ANNOTATION_BYTES = 256 * 1024;
const A_SHORT_NAME = 'up to 63 letters, digits, and -, _ or . between them';

const NOT_READ = [
  'generateName',
  'uid',
  'selfLink',
  'clusterName',
  'resourceVersion',
  'generation',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'ownerReferences',
  'finalizers',
  'managedFields',
];

type Texts = Readonly<Record<string, string>>;

function isShortName(text: string): boolean {
  return text.length <= MAX_LABEL_LENGTH && SHORT_NAME.test(text);
}

function isKey(key: string): boolean {
  const slash = key.indexOf('/');
  return isShortName(key.slice(slash + 1)) && (slash < 0 || isDnsSubdomain(key.slice(0, slash).toLowerCase()));
}

function withKeyRule(schema: Schema<Texts>): Schema<Texts> {
  const message = `each key must be ${A_SHORT_NAME}, with or without a domain and a / in front`;
  return withRule(schema, message, (texts) => Object.keys(texts).every(isKey));
}

function sizeOf(texts: Texts): number {
  return Object.entries(texts).reduce((size, [key, value]) => size + key.length + Buffer.byteLength(value), 0);
}

const LABEL = withRule(string(), `must be ${A_SHORT_NAME}`, (value) => value === '' || isShortName(value));
const ANNOTATIONS = withRule(
  map(string()),
  'must hold at most 256 KiB in all',
  (annotations) => sizeOf(annotations) <= MAX_ANNOTATION_BYTES,
);

/** It is closed, since a slip such as `annotation:` would drop every protection in silence. */
export const METADATA = object({
  name: required(string()),
  namespace: string(),
  labels: withKeyRule(map(LABEL)),
  annotations: withKeyRule(ANNOTATIONS),
  creationTimestamp: string(),
  ...Object.fromEntries(NOT_READ.map((name) => [name, anything()])),
});
