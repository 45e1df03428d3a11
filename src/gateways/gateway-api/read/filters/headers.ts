import { Place } from '../../../../manifests/resource';
import { groupBy } from '../../../../proxy/collections';
import { Filter } from '../../../../proxy/filter';
import { editHeaders, HeaderEdit } from '../../../../proxy/headers';
import { HeaderModifier } from '../../resources/filters';
import { Reading } from '../reading';

export function requestHeaderFilters(reading: Reading, place: Place, modifier: HeaderModifier): Filter[] {
  const { edits, doubts } = editsOf(reading, place, modifier);
  const access: Filter['access'] = ({ request }) => editHeaders(request.headers, edits);
  return [...doubts, { name: 'RequestHeaderModifier', role: 'headers', origin: place, settings: edits, access }];
}

export function responseHeaderFilters(reading: Reading, place: Place, modifier: HeaderModifier): Filter[] {
  const { edits, doubts } = editsOf(reading, place, modifier);
  const respond: Filter['respond'] = (_, response) => editHeaders(response.headers, edits);
  return [
    ...doubts,
    ...reading.standIns(place, { responseHeaders: true }),
    { name: 'ResponseHeaderModifier', role: 'headers', origin: place, settings: edits, respond },
  ];
}

function editsOf(reading: Reading, place: Place, { set = [], add = [], remove = [] }: HeaderModifier) {
  const edits: HeaderEdit[] = [
    ...set.map(({ name, value }) => ({ action: 'set' as const, name: name.toLowerCase(), value })),
    ...add.map(({ name, value }) => ({ action: 'add' as const, name: name.toLowerCase(), value })),
    ...remove.map((name) => ({ action: 'remove' as const, name: name.toLowerCase() })),
  ];
  const repeated = [...groupBy(edits, ({ name }) => name)].filter(([, actions]) => actions.length > 1);
  const doubts = repeated.map(([name]) => {
    const why = `header ${name} has more than one action`;
    reading.report('header-modified-twice', place, why);
    return reading.notModelled('header modifier', place, why);
  });
  return { edits, doubts };
}
