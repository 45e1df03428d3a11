import { defineKind } from '../../../manifests/kind';
import { anything, Infer, list, object, oneOf, required, string, withDefault } from '../../../manifests/schema';
import { plugin, V1ALPHA1, withExactlyOne } from './common';

const secretRef = object(
  {
    name: required(string("The Secret's name.")),
    namespace: string("Its namespace, if not the Consumer's. Another one needs a ReferenceGrant."),
  },
  { title: 'CredentialSecret', description: 'A Secret whose entries become the fields of `config`.' },
);

const credential = withExactlyOne(
  object(
    {
      type: required(oneOf(['jwt-auth', 'basic-auth', 'key-auth', 'hmac-auth'], {
        title: 'CredentialType',
        description: 'The plugin that checks it.',
      })),
      name: string('Unique in the Consumer. Always give it: without it, the sync is refused for the whole gateway.'),
      config: anything("The consumer's side of the plugin's settings, in plain text. Prefer `secretRef`."),
      secretRef,
    },
    { title: 'ConsumerCredential', description: 'One way for the caller to authenticate.' },
  ),
  'config',
  'secretRef',
);

const gatewayRef = object(
  {
    name: required(string({ minLength: 1, description: "The Gateway's name." })),
    namespace: string("Its namespace, if not the Consumer's."),
    group: withDefault(string('Its API group.'), 'gateway.networking.k8s.io'),
    kind: withDefault(string('Its kind.'), 'Gateway'),
  },
  { title: 'GatewayRef', description: 'A Gateway. The Consumer is valid on every route of its GatewayProxy.' },
);

export const CONSUMER = defineKind({
  ...V1ALPHA1,
  kind: 'Consumer',
  description: 'A caller with any number of credentials. APISIX knows it as `namespace_name`.',
  body: object({
    spec: object(
      {
        gatewayRef,
        credentials: list(credential, 'The credentials, of any mix of types.'),
        plugins: list(plugin, "Plugins for this caller. Each replaces the route's plugin of the same name."),
      },
      'The credentials and plugins.',
    ),
  }),
});

export type ConsumerCredential = Infer<typeof credential>;
