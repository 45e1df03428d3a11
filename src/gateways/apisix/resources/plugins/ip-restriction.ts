import { withDefault } from '../../../../manifests/schema';
import { addressList, httpStatus, pluginConfig, text, withExactlyOne } from './common';

const FIELDS = pluginConfig('Lets clients in, or refuses them, by their address.', {
  whitelist: addressList('Only these addresses and ranges are let in.'),
  blacklist: addressList('These addresses and ranges are refused.'),
  message: withDefault(text('The message of a refusal.', 1024), 'Your IP address is not allowed'),
  response_code: withDefault(httpStatus('The status of a refusal: 403 or 404.', 403, 404), 403),
});

export const IP_RESTRICTION = withExactlyOne(FIELDS, 'whitelist', 'blacklist');
