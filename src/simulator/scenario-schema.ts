import * as s from '../manifests/schema';
import { EXPECTATION } from './expectation-schema';
import { MAX_ADVANCE_MS, MAX_REPEAT, MAX_REQUESTS } from './limits';
import { REQUEST } from './request';
import { WORLD_FIELDS } from './world';

export const milliseconds = (description?: string) => s.number({ description, minimum: 0, maximum: MAX_ADVANCE_MS });

export const REPEAT = s.integer({ description: 'How many times to send it.', minimum: 1, maximum: MAX_REPEAT });

export const SERIES_FIELDS = {
  everyMs: milliseconds('How far the clock moves between repeats.'),
  concurrent: s.boolean('All repeats are in flight at once.'),
};

const ANY_STEP = s.object({
  name: s.string('A label for reports.'),
  request: REQUEST,
  repeat: REPEAT,
  ...SERIES_FIELDS,
  advanceMs: milliseconds('In a step of its own: moves the clock.'),
  expect: EXPECTATION,
});

const STEP = s.withRule(
  s.withRule(
    s.withRule(ANY_STEP, 'needs a request, or advanceMs', (step) => 'request' in step || 'advanceMs' in step),
    'has advanceMs, which needs a step of its own',
    ({ name: _name, advanceMs, ...rest }) => advanceMs === undefined || Object.keys(rest).length === 0,
  ),
  'must list as many statuses as it has repeats',
  ({ expect, repeat = 1 }) => !expect?.statuses || expect.statuses.length === repeat,
);

const MANIFEST = s.either([
  s.string('A file, a folder or a glob, relative to this file.'),
  s.object({}, { description: 'A Kubernetes object.', open: true }),
]);

export const SCENARIO = s.object(
  {
    $schema: s.string('Where an editor finds the schema of this file.'),
    name: s.string('A label for reports.'),
    source: s.anything('Where the scenario comes from. It is not read.'),
    manifests: s.required(
      s.either([s.list(MANIFEST, { minItems: 1 }), s.string()], 'The objects that the gateway is given.'),
    ),
    ...WORLD_FIELDS,
    steps: s.required(
      s.withRule(
        s.list(STEP, { description: 'What to do, in order.', minItems: 1 }),
        `must send at most ${MAX_REQUESTS} requests in all`,
        (steps) => steps.reduce((total, { repeat = 1 }) => total + repeat, 0) <= MAX_REQUESTS,
      ),
    ),
  },
  'Manifests, a description of the backends, and requests with what each should get.',
);

export type Step = s.Infer<typeof STEP>;
