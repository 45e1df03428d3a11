import { integer, string, withDefault, withRule } from '../../../../manifests/schema';
import { distinct, flag, pluginConfig } from './common';

const ORIGINS = /^(?:\*|\*\*|null|\w+:\/\/[^,]+(?:,\w+:\/\/[^,]+)*)$/;
const ITEM = string({ minLength: 1, maxLength: 4096 });

const FIELDS = pluginConfig('Answers preflights, and tells browsers which origins may read responses.', {
  allow_origins: withDefault(
    string({ description: 'Origins with commas and no spaces; * for any; ** to echo any.', pattern: ORIGINS }),
    '*',
  ),
  allow_origins_by_regex: distinct(ITEM, 'Regular expressions, not anchored, that replace allow_origins.'),
  allow_origins_by_metadata: distinct(ITEM, "Keys of allow_origins in the plugin's metadata."),
  allow_methods: withDefault(string('Methods with commas; * for any; ** to list them all.'), '*'),
  allow_headers: withDefault(string('Headers with commas; * for any; ** to echo those asked for.'), '*'),
  expose_headers: string('The response headers that scripts may read, with commas.'),
  max_age: withDefault(integer('How many seconds a browser may remember a preflight.'), 5),
  allow_credential: flag(false, 'Allows cookies. No other field may then be *, which three are by default.'),
  timing_allow_origins: string({ description: 'As allow_origins, for Timing-Allow-Origin.', pattern: ORIGINS }),
  timing_allow_origins_by_regex: distinct(ITEM, 'Regular expressions that replace timing_allow_origins.'),
});

export const CORS = withRule(
  FIELDS,
  'must not have * (the default of allow_origins, allow_methods and allow_headers) beside allow_credential',
  (config) => {
    const { allow_origins, allow_methods, allow_headers, expose_headers, timing_allow_origins } = config;
    const lists = [allow_origins, allow_methods, allow_headers, expose_headers, timing_allow_origins];
    return !config.allow_credential || !lists.includes('*');
  },
);
