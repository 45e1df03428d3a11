import { required, string } from '../../../../manifests/schema';
import { authFields } from './auth-fields';
import { pluginConfig } from './common';

export const BASIC_AUTH = pluginConfig('Identifies a consumer by a user name and a password.', authFields('basic'));

export const BASIC_AUTH_CREDENTIAL = pluginConfig('A user name and a password.', {
  username: required(string()),
  password: required(string()),
});
