import { Place } from '../../../../manifests/resource';
import { chance } from '../../../../proxy/choice';
import { Filter } from '../../../../proxy/filter';
import { mirror } from '../../../../proxy/forward';
import { RequestMirror } from '../../resources/filters';
import { resolveBackend } from '../backends';
import { Reading } from '../reading';

/** A mirror whose backend does not resolve is dropped. */
export function mirrorFilters(
  reading: Reading,
  place: Place,
  { backendRef, percent, fraction }: RequestMirror,
): Filter[] {
  const share = fraction ? fraction.numerator / fraction.denominator : (percent ?? 100) / 100;
  const standIns = reading.standIns(place, { mirror: true, partialMirror: share < 1 });
  const target = resolveBackend(reading, place.at('backendRef'), backendRef);
  if (!target) return standIns;
  const filter: Filter = {
    name: 'RequestMirror',
    role: 'mirror',
    origin: place,
    settings: { backend: target.service.key, port: backendRef.port, share },
    forward(exchange) {
      if (chance(exchange, share)) mirror(exchange, target.endpoints);
    },
  };
  return [...standIns, filter];
}
