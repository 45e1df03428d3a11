import { defineKind, Kind } from '../../../manifests/kind';
import { Fields, Infer, list, object, ObjectOf, required, Schema, string } from '../../../manifests/schema';

export const APIM_GROUP = 'apim.googleapis.com';

const INFERRED = "The operator's CRDs are not public: the fields follow Google's samples and reference.";

const EXPECTED = new WeakSet<Schema>();

/**
 * A field of `spec` that Google calls required and that every sample has. With no CRD to say that a cluster refuses
 * an object without it, L1s demand it and the reader only warns.
 */
export function expected<S extends Schema>(schema: S): S {
  EXPECTED.add(schema);
  return schema;
}

export function isExpected(schema: Schema): boolean {
  return EXPECTED.has(schema);
}

export function apimKind<F extends Fields>(kind: string, description: string, spec: F): Kind<{ spec: ObjectOf<F> }> {
  return defineKind({
    group: APIM_GROUP,
    versions: ['v1'],
    removed: [`${APIM_GROUP}/v1alpha1`],
    kind,
    schemaIsInferred: true,
    description: `${description}\n\n${INFERRED}`,
    body: object({ spec: required(object(spec, 'The settings.')) }),
  });
}

/** The `spec` of a valid object of a kind. */
export type SpecOf<K> = K extends Kind<{ readonly spec: infer Spec }> ? Spec : never;

export const REF_FIELDS = {
  group: string("The object's API group. Samples leave it out for a Gateway."),
  kind: required(string("The object's kind.")),
  name: required(string("The object's name.")),
  namespace: string("The object's namespace. Without it, the namespace of the object that holds this reference."),
};

export function ref(description = 'A reference to another object.') {
  return object(REF_FIELDS, { title: 'ObjectRef', description });
}

export type Ref = Infer<ReturnType<typeof ref>>;

export function prop(description = "A flow variable's value if it has one, or else a literal.") {
  return object(
    { value: string('The literal, used where `ref` is absent or unset.'), ref: string('The name of a flow variable.') },
    { title: 'ValueOrRef', description },
  );
}

export type Prop = Infer<ReturnType<typeof prop>>;

export const NAME_VALUE = object(
  { name: required(string('The name.')), value: string('The value.') },
  { title: 'NameValue', description: 'A name with its value.' },
);

export type NameValue = Infer<typeof NAME_VALUE>;

/** The flow variables that hold the flow's own request and response. */
export const OWN_MESSAGES: readonly string[] = ['request', 'response', 'message'];

export const MODE = list(
  string(),
  '`ProxyRequest` or `ProxyResponse`. No sample has it: the template places the policy.',
);
