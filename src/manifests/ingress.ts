import { PORT_RANGE } from './core-kinds';
import { defineKind } from './kind';
import { Resource } from './resource';
import { Infer, integer, list, object, oneOf, required, string, withDefault, withRule } from './schema';

const HOST = /^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$|^$/;

const port = withRule(
  object({ name: string(), number: integer(PORT_RANGE) }),
  'needs either a name or a number',
  ({ name, number }) => Boolean(name) !== Boolean(number),
);

const typedReference = { apiGroup: string(), kind: required(string()), name: required(string()) };

const backend = withRule(
  object({ service: object({ name: required(string()), port: required(port) }), resource: object(typedReference) }),
  'needs either a service or a resource',
  ({ service, resource }) => Boolean(service) !== Boolean(resource),
);

const anyPath = object({
  path: withDefault(string(), ''),
  pathType: required(oneOf(['Exact', 'Prefix', 'ImplementationSpecific'])),
  backend: required(backend),
});

const absolutePath = withRule(
  anyPath,
  'needs a path that starts with /',
  ({ path, pathType }) => path.startsWith('/') || (path === '' && pathType === 'ImplementationSpecific'),
);

const httpPath = withRule(
  absolutePath,
  'an Exact or Prefix path cannot hold //, %2F, or a . or .. segment',
  ({ path, pathType }) => pathType === 'ImplementationSpecific' || !/\/\/|%2f|\/\.\.?(\/|$)/i.test(path),
);

const host = string({ pattern: HOST, maxLength: 253 });
const rule = object({ host, http: object({ paths: required(list(httpPath, { minItems: 1 })) }) });

const spec = withRule(
  object({
    ingressClassName: string(),
    defaultBackend: backend,
    rules: withDefault(list(rule), []),
    tls: withDefault(list(object({ hosts: withDefault(list(host), []), secretName: string() })), []),
  }),
  'needs rules or a defaultBackend',
  ({ rules, defaultBackend }) => rules.length > 0 || Boolean(defaultBackend),
);

export const INGRESS = defineKind({
  group: 'networking.k8s.io',
  kind: 'Ingress',
  versions: ['v1'],
  removed: ['networking.k8s.io/v1beta1', 'extensions/v1beta1'],
  description: 'Rules that lead hosts and paths to Services.',
  body: object({ spec: required(spec) }),
});

const classParameters = object({ ...typedReference, scope: oneOf(['Cluster', 'Namespace']), namespace: string() });

export const INGRESS_CLASS = defineKind({
  group: 'networking.k8s.io',
  kind: 'IngressClass',
  versions: ['v1'],
  removed: ['networking.k8s.io/v1beta1'],
  clusterScoped: true,
  description: 'Hands Ingresses to a controller.',
  body: object({ spec: required(object({ controller: required(string()), parameters: classParameters })) }),
});

export type Ingress = Resource<Infer<typeof INGRESS.body>>;
export type IngressClass = Resource<Infer<typeof INGRESS_CLASS.body>>;
export type IngressPath = Infer<typeof httpPath>;
export type IngressBackend = Infer<typeof backend>;

export const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';
export const DEFAULT_CLASS_ANNOTATION = 'ingressclass.kubernetes.io/is-default-class';
