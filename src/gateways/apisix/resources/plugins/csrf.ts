import { integer, string, withDefault, withRule } from '../../../../manifests/schema';
import { pluginConfig } from './common';

const FIELDS = pluginConfig('Demands a signed token, in both a cookie and a header, of requests that change things.', {
  key: string('What tokens are signed with. It is needed: give it here, or better through a Secret.'),
  expires: withDefault(integer('How many seconds a token lasts; 0 for ever.'), 7200),
  name: withDefault(string('The name of the cookie and of the header.'), 'apisix-csrf-token'),
});

export const CSRF = withRule(FIELDS, 'must have a key', ({ key }) => key !== undefined);
