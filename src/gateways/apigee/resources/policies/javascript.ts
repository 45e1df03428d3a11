import { integer, required, string } from '../../../../manifests/schema';
import { apimKind, expected, MODE } from '../common';

export const JAVASCRIPT = apimKind('Javascript', 'Runs a script that reads and writes flow variables.', {
  source: required(string('The code, in ES5.')),
  timeLimit: expected(integer({ description: 'How long the script may run, in milliseconds.', minimum: 1 })),
  mode: MODE,
});
