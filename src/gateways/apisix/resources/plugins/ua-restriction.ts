import { string, withDefault } from '../../../../manifests/schema';
import { flag, pluginConfig, someOf, text, withExactlyOne } from './common';

const FIELDS = pluginConfig('Lets clients in, or refuses them, by their User-Agent.', {
  allowlist: someOf(string({ minLength: 1 }), 'Regular expressions, of which one must be found in it.'),
  denylist: someOf(string({ minLength: 1 }), 'Regular expressions, of which none may be found in it.'),
  bypass_missing: flag(false, 'Lets in a request that has no User-Agent.'),
  message: withDefault(text('The message of a refusal.', 1024), 'Not allowed'),
});

export const UA_RESTRICTION = withExactlyOne(FIELDS, 'allowlist', 'denylist');
