import { PORT_RANGE } from '../../../manifests/core-kinds';
import {
  Infer,
  integer,
  list,
  object,
  required,
  Schema,
  string,
  withDefault,
  withRule,
} from '../../../manifests/schema';

export const GROUP = 'gateway.networking.k8s.io';

/** Where Gateway API lived before v1alpha2. */
export const FIRST_API_VERSION = 'networking.x-k8s.io/v1alpha1';

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
export const DOMAIN = String.raw`${LABEL}(\.${LABEL})*`;
export const DOMAIN_PATH = String.raw`${DOMAIN}\/[A-Za-z0-9\/\-._~%!$&'()*+,;=:]+`;
export const HOSTNAME = new RegExp(String.raw`^(\*\.)?${DOMAIN}$`);

export const NAME_LENGTH = { minLength: 1, maxLength: 253 };

export const objectName = (description: string) => string({ description, ...NAME_LENGTH });
export const hostname = (description: string) => string({ description, ...NAME_LENGTH, pattern: HOSTNAME });
export const port = (description: string) => integer({ description, ...PORT_RANGE });

export function domainName(description: string) {
  return string({ description, ...NAME_LENGTH, pattern: new RegExp(`^${DOMAIN}$`) });
}

export function namespaceName(description: string) {
  return string({ description, minLength: 1, maxLength: 63, pattern: new RegExp(`^${LABEL}$`) });
}

export const group = string({
  description: 'The API group; empty for the core group.',
  maxLength: 253,
  pattern: new RegExp(`^$|^${DOMAIN}$`),
});

export const kind = string({
  description: 'The kind of object.',
  minLength: 1,
  maxLength: 63,
  pattern: /^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$/,
});

const name = required(objectName('The name of the object.'));
const namespace = namespaceName('Its namespace, if not that of the object which refers to it.');

export const localReferenceFields = { group: required(group), kind: required(kind), name };

export function localReference(description: string) {
  return object(localReferenceFields, { title: 'LocalReference', description });
}

export function objectReference(description: string) {
  return object({ ...localReferenceFields, namespace }, { title: 'ObjectReference', description });
}

/** The fields of a reference that usually leads to one kind. */
export function referenceFields(usualGroup: string, usualKind: string) {
  return { group: withDefault(group, usualGroup), kind: withDefault(kind, usualKind), name, namespace };
}

export function allDistinct<T>(items: readonly T[], keyOf: (item: T) => unknown): boolean {
  return new Set(items.map(keyOf)).size === items.length;
}

export function withDistinctNames<T extends { readonly name: string }>(schema: Schema<readonly T[]>) {
  return withRule(schema, 'must not use one name twice', (items) => allDistinct(items, (item) => item.name));
}

interface SectionReference extends Reference {
  readonly sectionName?: string;
}

export function withDistinctSections<T extends SectionReference>(schema: Schema<readonly T[]>) {
  const sameObject = (a: T, b: T) =>
    a.group === b.group && a.kind === b.kind && a.name === b.name && a.namespace === b.namespace;
  const clash = (a: T, b: T) =>
    a !== b && sameObject(a, b) && (!a.sectionName || !b.sectionName || a.sectionName === b.sectionName);
  return withRule(
    schema,
    'references to one object must each have a sectionName of their own',
    (references) => !references.some((a) => references.some((b) => clash(a, b))),
  );
}

const parentRef = object(
  {
    ...referenceFields(GROUP, 'Gateway'),
    sectionName: domainName('Attaches to the listener of this name only.'),
    port: port('Attaches to the listeners on this port only.'),
  },
  { title: 'ParentReference', description: 'A Gateway or a ListenerSet.' },
);

export const parentRefs = withDistinctSections(list(parentRef, { description: 'What to attach to.', maxItems: 32 }));

export const backendFields = { ...referenceFields('', 'Service'), port: port("The Service's port, not a targetPort.") };

export const weight = withDefault(
  integer({ description: "Its share of the traffic, against the rule's other backends.", minimum: 0, maximum: 1e6 }),
  1,
);

export function withServicePort<T extends Reference & { readonly port?: number }>(schema: Schema<T>) {
  return withRule(schema, 'a Service needs a port', (backend) => !isService(backend) || backend.port !== undefined);
}

export function isService(reference: Reference): boolean {
  return reference.group === '' && reference.kind === 'Service';
}

export interface Reference {
  readonly group: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

export interface BackendReference extends Reference {
  readonly port?: number;
}

export type ParentReference = Infer<typeof parentRef>;
