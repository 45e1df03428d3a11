import { anything, integer, map, string, withDefault } from '../../../../manifests/schema';
import { atLeast, flag, HEADER_VALUE, headerMap, pluginConfig, withAtLeastOne } from './common';

const CONTENT_TYPE = /^(?:application\/(?:xml|json)|text\/(?:plain|html|xml))(?:;[^;]*)?$/;

const FIELDS = pluginConfig("Answers in the backend's place.", {
  response_example: string('A template for the body.'),
  response_schema: map(anything(), 'A JSON Schema to make a body from, using the example of each property.'),
  response_status: withDefault(atLeast(100, 'The status.'), 200),
  content_type: withDefault(
    string({ description: 'JSON, XML, HTML or plain text.', pattern: CONTENT_TYPE }),
    'application/json;charset=utf8',
  ),
  response_headers: headerMap(HEADER_VALUE, 'Response headers. Values are templates.'),
  with_mock_header: flag(true, 'Sends x-mock-by.'),
  delay: withDefault(integer('How many seconds to wait first.'), 0),
});

export const MOCKING = withAtLeastOne(FIELDS, 'response_example', 'response_schema');
