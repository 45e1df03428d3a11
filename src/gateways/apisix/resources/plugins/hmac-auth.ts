import { list, object, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { authFields } from './auth-fields';
import { atLeast, bodyLimit, flag, pluginConfig, someOf } from './common';

const ALGORITHMS = ['hmac-sha1', 'hmac-sha256', 'hmac-sha512'] as const;

export const HMAC_AUTH = pluginConfig('Identifies a consumer by a signature over parts of the request.', {
  allowed_algorithms: withDefault(
    someOf(oneOf(ALGORITHMS, { title: 'HmacAlgorithm' }), 'What a client may sign with.'),
    ALGORITHMS,
  ),
  clock_skew: withDefault(atLeast(1, 'How many seconds the Date header may be off.'), 300),
  signed_headers: withDefault(
    list(string({ minLength: 1, maxLength: 50 }), 'The headers that a signature must cover, in this spelling.'),
    ['date'],
  ),
  validate_request_body: flag(false, 'Demands a Digest header that fits the body.'),
  max_req_body_size: bodyLimit('The largest body, in bytes, whose digest is checked. A larger one gets 413.'),
  ...authFields('hmac'),
});

const KEY_PART = required(string({ minLength: 1, maxLength: 256 }));

/** Open, since the controller passes on fields that older releases used. */
export const HMAC_AUTH_CREDENTIAL = object({ key_id: KEY_PART, secret_key: KEY_PART }, { open: true });
