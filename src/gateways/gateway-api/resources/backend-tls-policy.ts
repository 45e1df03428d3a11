import { defineKind } from '../../../manifests/kind';
import { Resource } from '../../../manifests/resource';
import { Infer, list, object, oneOf, required, string, withRule } from '../../../manifests/schema';
import {
  DOMAIN,
  domainName,
  GROUP,
  hostname,
  localReference,
  localReferenceFields,
  NAME_LENGTH,
  withDistinctSections,
} from './common';
import { tlsOptions } from './listener';

const target = object({ ...localReferenceFields, sectionName: domainName("The name of one of the Service's ports.") });

const subjectAltName = withRule(
  object({
    type: required(oneOf(['Hostname', 'URI'])),
    hostname: hostname("A DNS name in the backend's certificate."),
    uri: string({ ...NAME_LENGTH, pattern: /^(([^:/?#]+):)(\/\/([^/?#]*))([^?#]*)(\?([^#]*))?(#(.*))?/ }),
  }),
  'needs the field that its type names, and not the other',
  (name) => (name.type === 'Hostname') === Boolean(name.hostname) && (name.type === 'URI') === Boolean(name.uri),
);

const validation = withRule(
  object({
    hostname: required(domainName('The SNI to send.')),
    caCertificateRefs: list(localReference('A ConfigMap with `ca.crt`.'), { maxItems: 8 }),
    wellKnownCACertificates: string({
      ...NAME_LENGTH,
      pattern: new RegExp(`^(System|(${DOMAIN}/([A-Za-z0-9][-A-Za-z0-9_.]{0,61})?[A-Za-z0-9]))$`),
    }),
    subjectAltNames: list(subjectAltName, { maxItems: 5 }),
  }),
  'needs either caCertificateRefs or wellKnownCACertificates',
  (each) => Boolean(each.caCertificateRefs?.length) !== Boolean(each.wellKnownCACertificates),
);

const targetRefs = withDistinctSections(list(target, { minItems: 1, maxItems: 16 }));

export const BACKEND_TLS_POLICY = defineKind({
  group: GROUP,
  kind: 'BackendTLSPolicy',
  versions: ['v1'],
  removed: [`${GROUP}/v1alpha2`, `${GROUP}/v1alpha3`],
  description: 'Makes the gateway use TLS to a Service, and says how its certificate is checked.',
  body: object({
    spec: required(object({ targetRefs: required(targetRefs), validation: required(validation), options: tlsOptions })),
  }),
});

export type BackendTlsPolicy = Resource<Infer<typeof BACKEND_TLS_POLICY.body>>;
