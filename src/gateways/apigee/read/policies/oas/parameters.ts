import { Doubts } from '../../../../../proxy/deadline';
import { HttpRequest } from '../../../../../proxy/messages';
import { cookiesOf, decodedParameters, Pair } from '../../../../../proxy/url';
import { Message } from '../../run';
import { fitOf, listOf, Node, OpenApiDocument } from './document';

const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;
export type Location = (typeof LOCATIONS)[number];

/** What a message has in each location. Header names are in lower case. */
export type Sent = Readonly<Record<Location, readonly Pair[]>>;

export function sentIn(message: Message, path: readonly Pair[] = []): Sent {
  return {
    path,
    query: message instanceof HttpRequest ? decodedParameters(message.query) : [],
    header: message.headers.lines(),
    cookie: cookiesOf(message.headers.joined('cookie', '; ')),
  };
}

/** OpenAPI says to ignore parameters of these names; other parts of a document describe them. */
const DESCRIBED_ELSEWHERE = ['accept', 'content-type', 'authorization'];
export const STANDARD_HEADERS: readonly string[] = [...DESCRIBED_ELSEWHERE, 'host', 'content-length', 'cookie'];

const SEPARATORS = new Map([
  ['form', ','],
  ['simple', ','],
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

export interface Parameter {
  readonly name: string;
  readonly location: Location;
  readonly isRequired: boolean;
  /** A value that is likely to fit. */
  readonly example: string;
  /** Why the message does not conform, if it does not. */
  check(sent: Sent, doubts: Doubts): string | undefined;
}

export function readParameter(document: OpenApiDocument, node: Node): Parameter | undefined {
  const location = LOCATIONS.find((each) => each === node.in);
  const name = location === 'header' ? String(node.name).toLowerCase() : String(node.name);
  if (!location || (location === 'header' && DESCRIBED_ELSEWHERE.includes(name))) return undefined;

  const schema = document.resolve(node.schema);
  const style = String(node.style ?? (location === 'query' || location === 'cookie' ? 'form' : 'simple'));
  const separator = SEPARATORS.get(style);
  const isExploded = location === 'query' && (node.explode ?? style === 'form') === true;
  const isPlain = separator !== undefined && schema.type !== 'object' && node.content === undefined;
  const isRequired = node.required === true;
  const fit = fitOf(document, schema);
  const label = `${location} parameter '${name}'`;

  const { type } = schema.type === 'array' ? document.resolve(schema.items) : schema;
  const typed = (text: string) => scalarOf(text, type);

  /** Each way in which the texts can be read: a schema with no single type may want a number or a string. */
  function readings(texts: readonly string[]): unknown[][] {
    if (schema.type !== 'array') return texts.map((text) => [text, typed(text)]);
    const items = isExploded ? texts : texts.flatMap((text) => text.split(separator!).map((item) => item.trim()));
    return [[items, items.map(typed)]];
  }

  return {
    name,
    location,
    isRequired,
    example: String(listOf(schema.enum)[0] ?? schema.minimum ?? (schema.type === 'boolean' ? true : 1)),
    check(sent, doubts) {
      const texts = sent[location].filter(([each]) => each === name).map(([, value = '']) => value);
      if (!isPlain) {
        const mayBear = isRequired || sent[location].length > 0;
        return void (mayBear && doubts.cannotModel(`the ${label}, which is an object or has a style of its own`));
      }
      if (texts.length === 0) return isRequired ? `The ${label} is required but missing` : undefined;
      if (node.allowEmptyValue === true && texts.every((text) => text === '')) return undefined;
      for (const [asText, asScalar] of readings(texts)) {
        const fault = fit(asText, doubts) && fit(asScalar, doubts);
        if (fault) return `The ${label} ${fault}`;
      }
      return undefined;
    },
  };
}

function scalarOf(text: string, type: unknown): unknown {
  if (type === 'string' || (type === 'integer' && !/^[-+]?\d+$/.test(text))) return text;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^[-+]?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(text) ? Number(text) : text;
}
