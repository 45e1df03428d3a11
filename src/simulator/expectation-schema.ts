import * as s from '../manifests/schema';
import { TEXT_MATCH, TEXT_TEST } from './text-match';

const STATUS = s.integer({ minimum: 0, maximum: 999 });
const share = (description?: string) => s.number({ description, minimum: 0, maximum: 1 });
const count = (description?: string) => s.integer({ description, minimum: 0 });

const MESSAGE_FIELDS = {
  headers: s.map(s.nullable(TEXT_MATCH), 'A text match for each header, or null for one that is absent.'),
  headerMatches: s.map(TEXT_TEST, 'The same as tests under `headers`.'),
  absentHeaders: s.list(s.string(), 'The same as nulls under `headers`.'),
  body: TEXT_MATCH,
  bodyMatch: TEXT_TEST,
};

const UPSTREAM = s.object(
  {
    method: TEXT_MATCH,
    path: TEXT_MATCH,
    pathMatch: TEXT_TEST,
    host: TEXT_MATCH,
    hostMatch: TEXT_TEST,
    ...MESSAGE_FIELDS,
  },
  'The last attempt as the backend sees it, or null for no attempt. `path` includes the query.',
);

/** Files and the API take the same keys: those with null or a choice of types, and their twins for typed languages. */
export const EXPECTATION = s.object(
  {
    status: s.either([STATUS, s.list(STATUS, { minItems: 1 })], 'The status, or a list of which any will do.'),
    statusIn: s.list(STATUS, { description: 'The same as a list under `status`.', minItems: 1 }),
    ...MESSAGE_FIELDS,
    backend: s.nullable(s.string('Who gets the last attempt: `namespace/name`, an external host, or null for nobody.')),
    noBackend: s.boolean('The same as `backend: null`.'),
    port: s.nullable(s.integer('The Service port of the last attempt.')),
    pod: s.nullable(s.string('The pod of the last attempt.')),
    upstream: s.nullable(UPSTREAM),
    attempts: count('Attempts on the backend, retries included.'),
    mirrors: s.list(s.string(), 'The backends that get a copy, in any order.'),
    redirects: s.list(s.string(), 'With `followRedirects`: the URLs that redirects lead to, in order.'),
    statuses: s.list(STATUS, 'The exact sequence of statuses.'),
    statusCounts: s.withRule(
      s.map(count(), 'How many requests get each status.'),
      'must have statuses as its keys',
      (counts) => Object.keys(counts).every((status) => /^\d{1,3}$/.test(status)),
    ),
    split: s.map(share(), "Each backend's share, from 0 to 1."),
    mirrorShare: share('The share of requests that are mirrored.'),
    tolerance: share('How far `split` and `mirrorShare` may be off; 0.05 by default.'),
    distinctPods: count('How many different pods answer.'),
  },
  'What must become of the request. Only the keys given are checked.',
);

/** An expectation that has passed its schema. */
export type Expected = s.Infer<typeof EXPECTATION>;
export type ExpectedUpstream = s.Infer<typeof UPSTREAM>;
