import { number, required, string } from '../../../../manifests/schema';
import { flag, pluginConfig, withRules } from './common';
import { LIMIT_FIELDS, LIMIT_KEY, STORE_RULES } from './limit-fields';

const FIELDS = pluginConfig('Spaces requests out, with a leaky bucket.', {
  rate: required(number({ description: 'How many requests pass each second.', exclusiveMinimum: 0 })),
  burst: required(number({ description: 'How many more may wait their turn.', minimum: 0 })),
  key: required(string(LIMIT_KEY)),
  nodelay: flag(false, 'Lets a burst through without waiting.'),
  ...LIMIT_FIELDS,
});

export const LIMIT_REQ = withRules(FIELDS, STORE_RULES);
