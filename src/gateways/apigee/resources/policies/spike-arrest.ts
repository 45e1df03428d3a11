import { boolean, required, withDefault } from '../../../../manifests/schema';
import { apimKind, MODE, prop } from '../common';

export const SPIKE_ARREST = apimKind('SpikeArrest', 'Refuses requests that come faster than a rate.', {
  peakMessageRate: required(prop('The rate: a positive integer, then `ps` or `pm`.')),
  useEffectiveCount: withDefault(
    boolean('Count in a sliding window that all replicas share. Outside Apigee hybrid only `true` is supported.'),
    false,
  ),
  identifier: prop('Each value of this has a counter of its own.'),
  mode: MODE,
});
