import { defineKind } from '../../../manifests/kind';
import {
  boolean, Infer, integer, list, object, required, Schema, string, withDefault, withRule,
} from '../../../manifests/schema';
import { ingressClassName, V2_WITH_HISTORY, v2Plugin, withExactlyOne } from './common';

const secretRef = object(
  { name: withDefault(string("A Secret in the consumer's namespace."), '') },
  { title: 'LocalSecret', description: 'A Secret with the same keys as `value`, which wins if both are given.' },
);

const INLINE = 'The credential in plain text. Prefer `secretRef`.';
const IGNORED = 'Deprecated: APISIX ignores it.';

const key = object({ key: required(string('The API key.')) }, { title: 'KeyAuthValue', description: INLINE });

const basic = object(
  { username: required(string('The user name.')), password: required(string('The password.')) },
  { title: 'BasicAuthValue', description: INLINE },
);

const jwt = withRule(
  object(
    {
      key: required(string("The value of the token's `key` claim.")),
      secret: string('The shared secret, for the HS algorithms.'),
      public_key: string('The public key in PEM, for the other algorithms.'),
      private_key: string('APISIX does not use it.'),
      algorithm: string('The signature algorithm. Without it, HS256.'),
      exp: integer("A token's lifetime in seconds. Without it, 86400."),
      base64_secret: boolean('Whether `secret` is in base64.'),
      lifetime_grace_period: integer('The clock difference to allow, in seconds.'),
    },
    { title: 'JwtAuthValue', description: INLINE },
  ),
  'needs a public_key for an algorithm other than HS256, HS384 and HS512',
  ({ algorithm, public_key, private_key }) =>
    !algorithm || /^HS(256|384|512)$/.test(algorithm) || Boolean(public_key?.trim() || private_key?.trim()),
);

const hmac = withExactlyOne(
  object(
    {
      key_id: string('The name by which a signature refers to the key.'),
      secret_key: required(string('The signing key.')),
      access_key: string('The former name of `key_id`. APISIX refuses it.'),
      algorithm: string(IGNORED),
      clock_skew: integer(IGNORED),
      signed_headers: list(string(), IGNORED),
      keep_headers: boolean(IGNORED),
      encode_uri_params: boolean(IGNORED),
      validate_request_body: boolean(IGNORED),
      max_req_body: integer(IGNORED),
    },
    { title: 'HmacAuthValue', description: INLINE },
  ),
  'key_id',
  'access_key',
);

const ldap = object(
  { user_dn: required(string("The user's distinguished name.")) },
  { title: 'LdapAuthValue', description: INLINE },
);

const wolf = object(
  {
    server: string("The Wolf server's URL."),
    appid: string("The application's id in Wolf."),
    header_prefix: string('The start of the names of the headers that describe the user.'),
  },
  { title: 'WolfRbacValue', description: INLINE },
);

function method<T>(name: string, value: Schema<T>, description: string) {
  return object({ secretRef, value }, { title: `Consumer${name}`, description });
}

const authParameter = object(
  {
    keyAuth: method('KeyAuth', key, 'An API key.'),
    basicAuth: method('BasicAuth', basic, 'A user name and password.'),
    jwtAuth: method('JwtAuth', jwt, 'A key that verifies JSON Web Tokens.'),
    wolfRBAC: method('WolfRbac', wolf, 'An application in Wolf.'),
    hmacAuth: method('HmacAuth', hmac, 'A key that verifies signed requests.'),
    ldapAuth: object(
      { secretRef: required(secretRef), value: ldap },
      { title: 'ConsumerLdapAuth', description: 'A user of a directory.' },
    ),
  },
  { title: 'AuthParameter', description: 'The credential. Only the first method that is present counts.' },
);

export const APISIX_CONSUMER = defineKind({
  ...V2_WITH_HISTORY,
  kind: 'ApisixConsumer',
  description: 'A caller with a credential. APISIX knows it as `namespace_name`, on every route of the gateway.',
  body: object({
    spec: object(
      {
        ingressClassName,
        authParameter,
        plugins: list(v2Plugin, "Plugins for this caller. Each replaces the route's plugin of the same name."),
      },
      'The credential and plugins.',
    ),
  }),
});

export type AuthParameter = Infer<typeof authParameter>;
