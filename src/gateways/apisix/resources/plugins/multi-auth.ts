import { list, object, required } from '../../../../manifests/schema';
import { BASIC_AUTH } from './basic-auth';
import { pluginConfig } from './common';
import { HMAC_AUTH } from './hmac-auth';
import { JWT_AUTH } from './jwt-auth';
import { KEY_AUTH } from './key-auth';

const METHOD = object(
  {
    'key-auth': KEY_AUTH,
    'basic-auth': BASIC_AUTH,
    'jwt-auth': JWT_AUTH,
    'hmac-auth': HMAC_AUTH,
  },
  { title: 'MultiAuthMethod', description: 'One authentication plugin, by its name.', open: true },
);

export const MULTI_AUTH = pluginConfig('Takes any one of several kinds of credential.', {
  auth_plugins: required(list(METHOD, { description: 'Tried in order, until one succeeds.', minItems: 2 })),
});
