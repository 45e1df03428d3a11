import { required, string, withDefault } from '../../../../manifests/schema';
import { authFields } from './auth-fields';
import { pluginConfig } from './common';

export const KEY_AUTH = pluginConfig('Identifies a consumer by an API key.', {
  header: withDefault(string('The header that holds the key.'), 'apikey'),
  query: withDefault(string('The query parameter that is read when the header is absent.'), 'apikey'),
  ...authFields('key'),
});

export const KEY_AUTH_CREDENTIAL = pluginConfig('An API key.', { key: required(string()) });
