import { string, withDefault } from '../../../../manifests/schema';
import { flag, text } from './common';

/** What all four authentication plugins take. */
export function authFields(defaultRealm: string) {
  return {
    realm: withDefault(
      string({ description: 'The realm in WWW-Authenticate.', pattern: /^[ !#-[\]-~]+$/, maxLength: 128 }),
      defaultRealm,
    ),
    hide_credentials: flag(false, 'Keeps the credential from the backend.'),
    anonymous_consumer: text('The consumer, as namespace_name, that a request with no valid credential goes on as.'),
  };
}
