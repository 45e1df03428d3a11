import { boolean, integer, list, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { authFields } from './auth-fields';
import { flag, isBase64, pluginConfig, text, withRules } from './common';

export const JWT_AUTH = pluginConfig('Identifies a consumer by a JSON Web Token.', {
  header: withDefault(string('The header that holds the token.'), 'authorization'),
  query: withDefault(string('The query parameter that is read when the header is absent.'), 'jwt'),
  cookie: withDefault(string('The cookie that is read when both are absent.'), 'jwt'),
  key_claim_name: withDefault(text("The claim that holds the consumer's key."), 'key'),
  claims_to_verify: list(oneOf(['exp', 'nbf'], { title: 'JwtTimeClaim' }), {
    description: 'The time claims that a token must have. One that is not listed is then not checked at all.',
    uniqueItems: true,
  }),
  store_in_ctx: flag(false, 'Keeps the payload for plugins of your own.'),
  ...authFields('jwt'),
});

const ALGORITHMS = [
  'HS256', 'HS384', 'HS512', 'RS256', 'RS384', 'RS512', 'ES256', 'ES384', 'ES512', 'PS256', 'PS384', 'PS512', 'EdDSA',
] as const;

const CREDENTIAL_FIELDS = pluginConfig("What a consumer's tokens are checked with.", {
  key: required(string({ minLength: 1 })),
  algorithm: withDefault(oneOf(ALGORITHMS), 'HS256'),
  secret: string({ minLength: 1 }),
  base64_secret: withDefault(boolean(), false),
  public_key: string(),
  private_key: string(),
  exp: integer({ minimum: 1 }),
  lifetime_grace_period: withDefault(integer({ minimum: 0 }), 0),
});

export const JWT_AUTH_CREDENTIAL = withRules(CREDENTIAL_FIELDS, {
  'must have a secret for an HS algorithm, and a public_key for any other': ({ algorithm, secret, public_key }) =>
    Boolean(algorithm.startsWith('HS') ? secret : public_key),
  'must have a secret in base64, since base64_secret is set': ({ base64_secret, secret = '' }) =>
    !base64_secret || isBase64(secret),
});
