import {
  equals,
  header,
  matches,
  joinConditions,
  methodIn,
  queryParameter,
  startsWith,
  Subject,
  TextTest,
  when,
} from '../../../proxy/conditions';
import { compileWholeRe2 } from '../../../proxy/re2';
import { Condition } from '../../../proxy/route';
import { MATCH_ANNOTATION, METHODS } from '../resources/annotations';
import { Annotations, itemsOf } from './annotations';

/** What a request must have beyond its host and path. Each kind counts apart in the order of routes. */
export interface Conditions {
  readonly methods: readonly string[];
  readonly headers: readonly Condition[];
  readonly query: readonly Condition[];
}

const PSEUDO_HEADERS = new Map<string, Omit<Subject, 'description'>>([
  ['authority', header('host')],
  ['path', { read: ({ request }) => request.target, probe: (path) => ({ path }) }],
  [
    'method',
    { read: ({ request }) => request.method, probe: (method) => (typeof method === 'string' ? { method } : {}) },
  ],
  ['scheme', { read: ({ url }) => url.scheme, probe: () => ({}) }],
]);
const NEVER_SENT: Omit<Subject, 'description'> = { read: () => undefined, probe: () => ({}) };

const ONLY_HTTP = when(pseudoHeader('scheme'), equals('http'));

export function conditionsOf(annotations: Annotations): Conditions {
  const headers: Condition[] = [];
  const query: Condition[] = [];
  for (const name of annotations.names().sort()) {
    const [, manner, part, subject] = MATCH_ANNOTATION.exec(name) ?? [];
    if (!manner) continue;
    const value = String(annotations.given(name));
    const test =
      manner === 'regex' ? wholly(annotations, name, value) : (manner === 'exact' ? equals : startsWith)(value);
    if (part === 'query') {
      query.push(when(queryParameter(subject), test));
    } else {
      headers.push(when(part === 'header' ? headerNamed(subject) : pseudoHeader(subject), test));
    }
  }
  return { methods: methodsOf(annotations), headers, query };
}

export function listOf({ methods, headers, query }: Conditions): readonly Condition[] {
  return joinConditions(methods.length > 0 ? [methodIn(methods)] : [], headers, query);
}

export function takesOnlyHttp({ headers }: Conditions): boolean {
  return headers.some(({ description }) => description === ONLY_HTTP.description);
}

/** A test that the whole text matches a pattern which was made from an annotation. */
export function wholly(annotations: Annotations, name: string, source: string): TextTest {
  const pattern = compileWholeRe2(source);
  if (pattern) return matches(pattern);
  annotations.breakHosts(name, `${name} is not an RE2 pattern`);
  return { description: `matches ${source}`, samples: [], holds: () => false };
}

/** Envoy joins Cookie lines as a browser would have. */
function headerNamed(name: string): Subject {
  const subject = header(name);
  if (name.toLowerCase() !== 'cookie') return subject;
  return { ...subject, read: ({ request }) => request.headers.joined('cookie', '; ') };
}

function pseudoHeader(name: string): Subject {
  return { ...(PSEUDO_HEADERS.get(name) ?? NEVER_SENT), description: `header :${name}` };
}

function methodsOf(annotations: Annotations): string[] {
  const words = new Set(itemsOf(annotations.text('match-method')?.toUpperCase(), ' '));
  for (const word of words) {
    if (METHODS.includes(word)) continue;
    annotations.report('apig-unreadable-value', 'match-method', `${word} is no method: put spaces between methods`);
    words.delete(word);
  }
  return [...words];
}
