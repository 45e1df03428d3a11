import { required, string } from '../../../../manifests/schema';
import { headerMap, pluginConfig } from './common';

export const ATTACH_CONSUMER_LABEL = pluginConfig("Sends a consumer's labels to the backend.", {
  headers: required(headerMap(string({ pattern: /^\$/ }), 'The label for each request header, written as $label.')),
});
