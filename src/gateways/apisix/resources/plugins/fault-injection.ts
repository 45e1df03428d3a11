import { anything, integer, list, number, object, required, string } from '../../../../manifests/schema';
import { atLeast, HEADER_VALUE, headerMap, pluginConfig } from './common';

const WHEN = {
  percentage: integer({ description: 'The share of requests to hit. Without it, all.', minimum: 0, maximum: 100 }),
  vars: list(list(anything()), { description: 'Expression lists, of which one must hold.', maxItems: 20 }),
};

const FIELDS = pluginConfig("Delays requests, or answers them in the backend's place.", {
  abort: object({
    http_status: required(atLeast(200, 'The status to answer with.')),
    body: string('A template for the body.'),
    headers: headerMap(HEADER_VALUE, 'Response headers. Values are templates.'),
    ...WHEN,
  }, 'The answer to give.'),
  delay: object({
    duration: required(number({ description: 'In seconds.', minimum: 0 })),
    ...WHEN,
  }, 'A wait before anything else.'),
});

export const FAULT_INJECTION = { ...FIELDS, minItems: 1 };
