import { anything, integer, list, object, oneOf, required, string } from '../../../manifests/schema';
import { apimKind, expected, NAME_VALUE, ref } from './common';

/** Where clients send their API key. */
export const KEY_HEADER = 'x-api-key';

export const API_PRODUCT = apimKind('APIProduct', 'A bundle of operations for which developer apps get keys.', {
  approvalType: expected(
    oneOf(['auto', 'manual'], {
      title: 'ApprovalType',
      description: 'Whether a new key works at once, or only after someone approves it.',
    }),
  ),
  displayName: expected(string('The name that developers see.')),
  description: expected(string('What the product offers.')),
  enforcementRefs: required(list(ref(), 'The APIMExtensionPolicies or ApigeeBackendServices that honour the product.')),
  attributes: list(NAME_VALUE, 'Up to 18 attributes. `access` sets who sees the product in a portal.'),
  name: string('The name in Apigee. Samples that have it repeat `metadata.name`.'),
  analytics: anything('Whether analytics are collected. Its shape is not documented, so it is passed on as it is.'),
});

const operation = object(
  {
    name: string('A label for the operation.'),
    path: required(string('The whole path. `*` is one segment and `**` one or more; `/` alone is every path.')),
    methods: list(string(), 'The methods, in upper case. An empty list means all.'),
  },
  { title: 'RestOperation', description: 'A path and its methods.' },
);

const quota = object(
  {
    limit: required(integer({ description: 'How many requests a window admits.', minimum: 0 })),
    interval: required(integer({ description: 'The length of a window, in `timeUnit`s.', minimum: 1 })),
    timeUnit: required(
      oneOf(['minute', 'hour', 'day', 'month'], { title: 'QuotaTimeUnit', description: 'The unit of `interval`.' }),
    ),
  },
  { title: 'Quota', description: 'The limit for each app, on each operation.' },
);

export const API_OPERATION_SET = apimKind('APIOperationSet', 'The operations that products open, and their quota.', {
  apiProductRefs: required(list(ref(), 'The APIProducts that get these operations.')),
  restOperations: required(list(operation, 'The operations.')),
  quota: expected(quota),
});
