import { object, oneOf, string, withDefault } from '../../../../manifests/schema';
import { atLeast, flag, pluginConfig } from './common';

const RANGE_ID = object({
  length: withDefault(atLeast(6, 'How many characters an id has.'), 16),
  char_set: withDefault(
    string({ description: 'The characters to draw from.', minLength: 6 }),
    // APISIX's own default, which has G twice and no J.
    'abcdefghijklmnopqrstuvwxyzABCDEFGHIGKLMNOPQRSTUVWXYZ0123456789',
  ),
}, 'The form of an id, for the algorithm range_id.');

export const REQUEST_ID = pluginConfig('Gives each request an id, unless it brings one.', {
  header_name: withDefault(string('The header that holds the id.'), 'X-Request-Id'),
  include_in_response: flag(true, 'Sends the id to the client too.'),
  algorithm: withDefault(oneOf(['uuid', 'uuidv7', 'nanoid', 'ksuid', 'range_id'], 'The kind of id.'), 'uuid'),
  range_id: withDefault(RANGE_ID, {}),
});
