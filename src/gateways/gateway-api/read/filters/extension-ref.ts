import { Place } from '../../../../manifests/resource';
import { Filter } from '../../../../proxy/filter';
import { Reference } from '../../resources/common';
import { Reading } from '../reading';

const UNRESOLVED = { status: 500 };

export function extensionFilter(reading: Reading, place: Place, reference: Reference): Filter {
  const { namespace } = place.resource;
  const what = `${reference.kind} ${namespace}/${reference.name}`;
  const found = reading.lookups.extensions.find(namespace, reference);
  if (found) return reading.notModelled('ExtensionRef', place, `the filter ${what}`, [reference.kind, found.spec]);
  reading.report('extension-unresolved', place, `there is no ${what} in group "${reference.group}"`);
  // In the first phase, so that no redirect or preflight answers in its place.
  return { name: 'ExtensionRef', role: 'other', origin: place, settings: reference.kind, arrive: () => UNRESOLVED };
}
