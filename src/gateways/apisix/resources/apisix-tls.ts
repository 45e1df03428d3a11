import { defineKind } from '../../../manifests/kind';
import { integer, list, object, required, string } from '../../../manifests/schema';
import { described, ingressClassName, secretReference, V2_WITH_HISTORY } from './common';

const client = object(
  {
    caSecret: described(secretReference, 'The authority: the first of `cert`, `tls.crt` and `ca.crt` in this Secret.'),
    depth: integer('The longest chain of certificates to accept.'),
    skip_mtls_uri_regex: list(string(), 'Patterns of the paths that need no client certificate.'),
  },
  { title: 'MutualTls', description: 'Makes a client certificate compulsory over HTTPS. Plain HTTP stays open.' },
);

export const APISIX_TLS = defineKind({
  ...V2_WITH_HISTORY,
  kind: 'ApisixTls',
  description: 'A certificate for some hosts. It neither redirects nor blocks plain HTTP.',
  body: object({
    spec: object(
      {
        ingressClassName,
        hosts: required(list(string({ pattern: /^\*?[0-9a-zA-Z-.]+$/ }), {
          minItems: 1,
          description: 'The server names. A wildcard covers one label.',
        })),
        secret: required(described(secretReference, 'Holds `tls.crt` and `tls.key`, or `cert` and `key`.')),
        client,
      },
      'The hosts and their certificate.',
    ),
  }),
});
