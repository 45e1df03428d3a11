import { list, required, string, withDefault } from '../../../../manifests/schema';
import { atLeast, flag, pluginConfig, text } from './common';

export const URI_BLOCKER = pluginConfig('Refuses requests by their path and query.', {
  block_rules: required(list(string({ minLength: 1, maxLength: 4096 }), {
    description: 'Regular expressions, searched in the decoded path and the raw query.',
    uniqueItems: true,
  })),
  case_insensitive: flag(false, 'Ignores case.'),
  rejected_code: withDefault(atLeast(200, 'The status of a refusal.'), 403),
  rejected_msg: text('The message of a refusal.'),
});
