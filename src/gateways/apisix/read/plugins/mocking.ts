import { isRecord } from '../../../../manifests/validate';
import type { Exchange } from '../../../../proxy/exchange';
import { MOCKING } from '../../resources/plugins/mocking';
import { encodeJson } from '../data-plane/json';
import { SERVER } from '../data-plane/replies';
import { Template } from '../data-plane/templates';
import { definePlugin } from './plugin';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** Nested arrays multiply, so a schema could otherwise ask for more than fits in memory. */
const DEEPEST_ARRAYS = 8;

function madeUpObject({ properties }: Record<string, unknown>, exchange: Exchange, depth: number): object {
  const fields = Object.entries(isRecord(properties) ? properties : {});
  return Object.fromEntries(fields.map(([name, schema]) => [name, madeUp(schema, exchange, depth)]));
}

/** A property's example, or else a random value. */
function madeUp(schema: unknown, exchange: Exchange, depth: number): unknown {
  if (!isRecord(schema) || typeof schema.type !== 'string' || depth > DEEPEST_ARRAYS) {
    return exchange.cannotModel('a response_schema of mocking with no type, or with deeply nested arrays');
  }
  const { random } = exchange.runtime;
  const { example, items } = schema;
  switch (schema.type.toLowerCase()) {
    case 'object':
      return madeUpObject(schema, exchange, depth);
    case 'array':
      return items && Array.from({ length: 1 + random.below(3) }, () => madeUp(items, exchange, depth + 1));
    case 'string':
      return typeof example === 'string' ? example : random.text(1 + random.below(10), LETTERS);
    case 'number':
      return typeof example === 'number' ? example : random.fraction() * 10000;
    case 'integer':
      return typeof example === 'number' ? Math.floor(example) : 1 + random.below(10000);
    case 'boolean':
      return example === true || random.below(2) === 1;
    default:
      return undefined;
  }
}

function toXml(name: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => toXml(name, item)).join('');
  if (value === undefined) return '';
  const content = isRecord(value)
    ? `\n${Object.entries(value)
      .map((field) => toXml(...field))
      .join('')}`
    : value;
  return `<${name}>${content}</${name}>\n`;
}

export const mocking = definePlugin('other', MOCKING, (config, reader) => {
  const { response_example: example, response_schema: schema = {}, content_type: contentType } = config;
  const template = example === undefined ? undefined : reader.template(example, 'response_example');
  const headers = reader.headerTemplates(config.response_headers, 'response_headers');

  const fromSchema = (exchange: Exchange) => {
    const content = madeUpObject(schema, exchange, 0);
    if (contentType.startsWith('text/html')) return '';
    return /^\w+\/xml/.test(contentType) ? toXml('data', content) : encodeJson(content);
  };
  return {
    access(context) {
      context.setResponseHeader('content-type', contentType);
      if (config.with_mock_header) context.setResponseHeader('x-mock-by', SERVER);
      for (const [name, value] of headers) context.addResponseHeader(name, value.render(context));
      const body = template ?? new Template(fromSchema(context.exchange));
      return { status: config.response_status, body: body.render(context) };
    },
  };
});
