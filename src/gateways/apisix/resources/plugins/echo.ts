import { anything, string } from '../../../../manifests/schema';
import { headerMap, pluginConfig, withAtLeastOne } from './common';

const FIELDS = pluginConfig('Replaces the body of the response, or puts text around it.', {
  before_body: string('Goes before the body.'),
  body: string('Replaces the body.'),
  after_body: string('Goes after the body.'),
  headers: headerMap(anything(), 'Response headers to set.'),
});

export const ECHO = withAtLeastOne(FIELDS, 'before_body', 'body', 'after_body');
