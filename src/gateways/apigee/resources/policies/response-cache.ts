import { boolean, integer, list, object, required, string, withDefault } from '../../../../manifests/schema';
import { apimKind, MODE, prop } from '../common';

const cacheKey = object(
  {
    fragments: required(list(prop(), 'The parts of the key. Their shape is inferred from the XML policy.')),
    cacheKeyPrefix: string('What the key starts with.'),
  },
  { title: 'CacheKey', description: 'The whole key: the method, path and caller are in it only if listed.' },
);

const cacheExpiry = object(
  {
    timeoutInSeconds: prop('A number of seconds. It wins over the other two.'),
    timeOfDay: prop('A time, as `HH:mm:ss`.'),
    expiryDate: prop('A date, as `mm-dd-yyyy`.'),
  },
  { title: 'CacheExpiry', description: 'When an entry expires. The shapes are inferred from the XML policy.' },
);

export const RESPONSE_CACHE = apimKind(
  'ResponseCache',
  'Answers from stored responses. List it in a request flow, to look up, and in a response flow, to store. ' +
    'Google publishes no sample of this kind, so its inner shapes are inferred.',
  {
    cacheKey: required(cacheKey),
    cacheExpiry: required(cacheExpiry),
    excludeErrorResponse: withDefault(boolean('Whether only the statuses 200 to 205 are stored.'), true),
    skipCacheLookupCondition: string('When this holds the backend is called, and the entry replaced.'),
    skipCachePopulationCondition: string('When this holds the response is not stored.'),
    useAcceptHeader: withDefault(boolean("Whether the request's four `Accept` headers join the key."), false),
    useResponseCacheHeaders: withDefault(boolean("Whether the response's own headers may shorten its life."), false),
    cacheLookupTimeOut: integer({ description: 'After how many seconds a lookup counts as a miss.', minimum: 0 }),
    cacheResourceRef: string('A named cache to use in place of the shared one.'),
    mode: MODE,
  },
);
