import { HttpRequest } from '../../../proxy/messages';
import { Probe, Sample } from '../../../proxy/probe';
import { decodedParameters, firstValue } from '../../../proxy/url';
import { Message, Value } from './run';

/** The part of a variable's name that follows the message: `header.accept` in `request.header.accept`. */
export interface Field {
  read(message: Message): Value;
  /** Absent for a field that is read-only. Null removes the value. */
  write?(message: Message, text: string | null): void;
  /** The header that it stands for, in lower case. */
  readonly header?: string;
  readonly isInBody?: boolean;
  probe?(sample: Sample): Probe;
}

function ofRequest(read: (request: HttpRequest) => string | undefined): Field['read'] {
  return (message) => (message instanceof HttpRequest ? (read(message) ?? null) : null);
}

const content: Field = {
  isInBody: true,
  read: ({ body }) => body,
  write(message, text) {
    message.body = text ?? '';
    const { headers, body } = message;
    if (headers.has('content-length')) headers.set('content-length', String(Buffer.byteLength(body)));
  },
  probe: (sample) => (typeof sample === 'string' ? { method: 'POST', body: sample } : {}),
};

const PLAIN_FIELDS = new Map<string, Field>([
  [
    'verb',
    { read: ofRequest(({ method }) => method), probe: (each) => (typeof each === 'string' ? { method: each } : {}) },
  ],
  ['path', { read: ofRequest(({ path }) => path), probe: (path) => ({ path }) }],
  ['querystring', { read: ofRequest(({ query }) => query) }],
  ['uri', { read: ofRequest(({ target }) => target) }],
  ['content', content],
  ['status.code', { read: (message) => (message instanceof HttpRequest ? null : message.status) }],
]);

/** Apigee splits every header at its commas, whatever the header means. */
function header(nameAndPart: string): Field {
  const [, name, part] = /^(.*?)(?:\.(\d+|values\.count|values\.string))?$/s.exec(nameAndPart.toLowerCase())!;
  const whole = (message: Message) => message.headers.joined(name);
  if (part === 'values.string') return { read: (message) => whole(message) ?? null, probe };
  if (part === 'values.count') return { read: (message) => whole(message)?.split(',').length ?? 0 };
  if (part) return { read: (message) => whole(message)?.split(',')[Number(part) - 1]?.trim() ?? null };
  return {
    header: name,
    read: ({ headers }) => firstItem(headers.first(name)),
    write: ({ headers }, text) => (text === null ? headers.remove(name) : headers.set(name, text)),
    probe,
  };

  function probe(sample: Sample): Probe {
    return { headers: { [name]: sample } };
  }
}

export function firstItem(list: string | undefined): string | null {
  if (list === undefined) return null;
  const comma = list.indexOf(',');
  return (comma < 0 ? list : list.slice(0, comma)).trim();
}

export function encodeParameter(name: string, value: string): string {
  return new URLSearchParams([[name, value]]).toString().replaceAll('+', '%20');
}

/** A query or form with one parameter set in its place, or removed. The others stay as they were sent. */
export function withParameter(query: string | undefined, name: string, value: string | null): string | undefined {
  const parts = query ? query.split('&') : [];
  const isOther = (part: string) => decodedParameters(part)[0]?.[0] !== name;
  const position = parts.findIndex((part) => !isOther(part));
  const kept = parts.filter(isOther);
  if (value !== null) kept.splice(position < 0 ? kept.length : position, 0, encodeParameter(name, value));
  return kept.length > 0 ? kept.join('&') : undefined;
}

function queryParameter(name: string): Field {
  return {
    read: ofRequest(({ query }) => firstValue(decodedParameters(query), name)),
    write(message, text) {
      if (message instanceof HttpRequest) message.query = withParameter(message.query, name, text);
    },
    probe: (sample) => ({ query: { [name]: sample } }),
  };
}

export const FORM_TYPE = 'application/x-www-form-urlencoded';

export function mediaTypeOf({ headers }: Message): string | undefined {
  return headers.first('content-type')?.split(';')[0].trim().toLowerCase();
}

function formParameter(name: string): Field {
  const read = (request: HttpRequest) =>
    mediaTypeOf(request) === FORM_TYPE ? firstValue(decodedParameters(request.body), name) : undefined;
  return { isInBody: true, read: ofRequest(read) };
}

const NAMED_FIELDS = new Map([
  ['header', header],
  ['queryparam', queryParameter],
  ['formparam', formParameter],
]);

const MESSAGE_AND_FIELD =
  /^(.+?)\.(?:(verb|path|querystring|uri|content|status\.code)|(header|queryparam|formparam)\.(.+))$/s;

/** Splits a variable's name into the message that it may belong to, and the field. */
export function splitName(name: string): { owner: string; field: Field } | undefined {
  const [, owner, plain, family, member] = MESSAGE_AND_FIELD.exec(name) ?? [];
  if (owner === undefined) return undefined;
  return { owner, field: plain ? PLAIN_FIELDS.get(plain)! : NAMED_FIELDS.get(family)!(member) };
}
