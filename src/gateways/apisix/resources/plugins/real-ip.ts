import { required } from '../../../../manifests/schema';
import { addressList, flag, pluginConfig, text } from './common';

export const REAL_IP = pluginConfig("Takes the client's address from what a proxy in front says.", {
  source: required(text('The variable that holds the address, such as http_x_forwarded_for.')),
  trusted_addresses: addressList('The proxies to believe. Without it, every client can choose its own address.'),
  recursive: flag(false, 'Skips the trusted addresses at the end of X-Forwarded-For.'),
});
