import type { CidrSet } from './cidr';
import type { Exchange } from './exchange';
import type { Pattern } from './pattern';
import type { Probe, Sample } from './probe';
import type { Condition } from './route';
import { cookiesOf, firstValue, rawParameters } from './url';

export interface TextTest {
  readonly description: string;
  readonly samples: readonly Sample[];
  holds(text: string): boolean;
}

export function equals(value: string): TextTest {
  return { description: `is ${JSON.stringify(value)}`, samples: [value, `${value}x`], holds: (text) => text === value };
}

export function startsWith(prefix: string): TextTest {
  return {
    description: `starts with ${JSON.stringify(prefix)}`,
    samples: [prefix, `${prefix}x`, `x${prefix}`],
    holds: (text) => text.startsWith(prefix),
  };
}

export function matches(pattern: Pattern): TextTest {
  return { description: `matches ${pattern.source}`, samples: [pattern], holds: (text) => pattern.test(text) };
}

/** A part of a request that can be read, and that a probe can set. */
export interface Subject {
  readonly description: string;
  read(exchange: Exchange): string | undefined;
  probe(sample: Sample): Probe;
}

/** Repeated values are joined by a comma. */
export function header(anyCaseName: string): Subject {
  const name = anyCaseName.toLowerCase();
  return {
    description: `header ${name}`,
    read: ({ request }) => request.headers.joined(name),
    probe: (sample) => ({ headers: { [name]: sample } }),
  };
}

/** The first value, not decoded. */
export function queryParameter(name: string): Subject {
  return {
    description: `query parameter ${name}`,
    read: ({ request }) => firstValue(rawParameters(request.query), name),
    probe: (sample) => ({ query: { [name]: sample } }),
  };
}

export function cookie(name: string): Subject {
  return {
    description: `cookie ${name}`,
    read: ({ request }) => firstValue(cookiesOf(request.headers.joined('cookie', '; ')), name),
    probe: (sample) => ({ cookies: { [name]: sample } }),
  };
}

/** The subject is present and passes the test. */
export function when(subject: Subject, test: TextTest): Condition {
  return {
    description: `${subject.description} ${test.description}`,
    holds(exchange) {
      const value = subject.read(exchange);
      return value !== undefined && test.holds(value);
    },
    probes: () => test.samples.map(subject.probe),
  };
}

export function methodIn(methods: readonly string[]): Condition {
  return {
    description: `method is ${methods.join(' or ')}`,
    holds: ({ request }) => methods.includes(request.method),
    probes: () => methods.map((method) => ({ method })),
  };
}

export function clientIn(ranges: CidrSet): Condition {
  return {
    description: `client is in ${ranges.entries.join(', ')}`,
    holds: ({ clientIp }) => ranges.has(clientIp),
    probes: () => ranges.probes(),
  };
}

const NONE: readonly Condition[] = [];

/** The many routes that have none share one list. */
export function joinConditions(...lists: (readonly Condition[])[]): readonly Condition[] {
  return lists.some((list) => list.length > 0) ? lists.flat() : NONE;
}
