import { Place } from '../../../../manifests/resource';
import { RESPONSE_CACHE, SpecOf } from '../../resources';
import { Run } from '../run';
import { Reading } from '../reading';

type Expiry = SpecOf<typeof RESPONSE_CACHE>['cacheExpiry'];

const DAY_MS = 86_400_000;

/** When an entry stored now expires; undefined for a text that is not of the form. Times of day are UTC. */
type Parse = (text: string, now: number) => number | undefined;

/** In order of precedence. */
const FORMS: readonly { field: keyof Expiry; form: string; read: Parse }[] = [
  {
    field: 'timeoutInSeconds',
    form: 'a number of seconds',
    read: (text, now) => (/^\d+$/.test(text) ? now + Number(text) * 1000 : undefined),
  },
  {
    field: 'timeOfDay',
    form: 'HH:mm:ss',
    read(text, now) {
      if (!/^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(text)) return undefined;
      const today = now - (now % DAY_MS) + Date.parse(`1970-01-01T${text}Z`);
      return today > now ? today : today + DAY_MS;
    },
  },
  {
    field: 'expiryDate',
    form: 'mm-dd-yyyy',
    read(text) {
      const [, month, day, year] = /^(\d\d)-(\d\d)-(\d{4})$/.exec(text) ?? [];
      const time = year ? Date.parse(`${year}-${month}-${day}T00:00:00Z`) : NaN;
      return Number.isNaN(time) ? undefined : time;
    },
  },
];

export function readExpiry(expiry: Expiry, place: Place, reading: Reading): (run: Run) => number | undefined {
  const given = FORMS.flatMap(({ field, form, read }) => {
    const prop = expiry[field];
    if (prop?.value !== undefined && read(prop.value.trim(), 0) === undefined) {
      reading.refuse('apigee-invalid-policy', place.at(field), `${field} must be ${form}`);
    }
    return prop ? [{ read, textOf: reading.prop(prop, place.at(field)) }] : [];
  });
  if (given.length === 0) reading.refuse('apigee-invalid-policy', place, 'cacheExpiry needs one of its three fields');

  return (run) => {
    for (const { read, textOf } of given) {
      const text = textOf(run);
      if (text !== null) return read(text.trim(), run.exchange.now);
    }
    return undefined;
  };
}
