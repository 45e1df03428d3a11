import { withDefault } from '../../../../manifests/schema';
import { flag, HOST_PATTERN, pluginConfig, someOf, text, withExactlyOne } from './common';

const FIELDS = pluginConfig('Lets requests in, or refuses them, by the host of their Referer.', {
  whitelist: someOf(HOST_PATTERN, 'Only these hosts are let in. A leading * stands for any text.'),
  blacklist: someOf(HOST_PATTERN, 'These hosts are refused.'),
  bypass_missing: flag(false, 'Lets in a request whose Referer is absent or is no URL.'),
  message: withDefault(text('The message of a refusal.', 1024), 'Your referer host is not allowed'),
});

export const REFERER_RESTRICTION = withExactlyOne(FIELDS, 'whitelist', 'blacklist');
