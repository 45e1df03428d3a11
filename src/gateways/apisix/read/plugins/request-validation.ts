import type { Infer } from '../../../../manifests/schema';
import { isRecord } from '../../../../manifests/validate';
import type { Exchange } from '../../../../proxy/exchange';
import type { HeaderList } from '../../../../proxy/headers';
import { JsonSchemas } from '../../../../proxy/json-schema';
import type { Reply } from '../../../../proxy/messages';
import { REQUEST_VALIDATION } from '../../resources/plugins/request-validation';
import { parameterTable, RequestContext, tableOf } from '../data-plane/context';
import { parseJson } from '../data-plane/lua';
import { bare } from '../data-plane/replies';
import { definePlugin, PluginReader } from './plugin';
import { describeFault } from './schema-faults';

type Config = Infer<typeof REQUEST_VALIDATION>;
type JsonSchema = Readonly<Record<string, unknown>>;

const schemas = new JsonSchemas({ patterns: 'pcre', useDefaults: true });

const TYPES: readonly unknown[] = ['object', 'array', 'string', 'integer', 'number', 'boolean'];

/** The only formats that APISIX checks. */
const CHECKED_FORMAT = /"format":"(?:email|hostname|ipv4|ipv6)"/;

/** A replacer that drops what APISIX's validator does not act on, and ours would. */
function asApisixReadsIt(_key: string, given: unknown): unknown {
  if (!isRecord(given) || !TYPES.includes(given.type)) return given;
  const { id, nullable, ...value } = given;
  const { required } = value;
  if (!isRecord(value.properties) || !Array.isArray(required)) return value;
  // A default does not make up for a required property.
  const properties = Object.entries(value.properties).map(([name, schema]) =>
    [name, required.includes(name) && isRecord(schema) ? { ...schema, default: undefined } : schema]);
  return { ...value, properties: Object.fromEntries(properties) };
}

/** Lua cannot tell `[]` from `{}`, so an empty one passes for whichever the schema asks for. */
function withEmptiesAsWanted(value: unknown, schema: unknown): unknown {
  if (typeof value !== 'object' || value === null || !isRecord(schema)) return value;
  const entries = Object.entries(value);
  if (entries.length === 0) return { object: {}, array: [] }[schema.type as 'object' | 'array'] ?? value;
  if (Array.isArray(value)) return value.map((item) => withEmptiesAsWanted(item, schema.items));
  const properties = isRecord(schema.properties) ? schema.properties : {};
  return Object.fromEntries(entries.map(([name, field]) => [name, withEmptiesAsWanted(field, properties[name])]));
}

/** The headers under their lower-case names, and under each spelling that the schema looks them up by. */
function headersFor({ properties, required }: JsonSchema, headers: HeaderList): object {
  const table = tableOf(headers.lines());
  const names = [...Object.keys(properties ?? {}), ...(Array.isArray(required) ? required.map(String) : [])];
  for (const name of names) {
    const value = table.get(name) ?? table.get(name.toLowerCase().replaceAll('_', '-'));
    if (value !== undefined) table.set(name, value);
  }
  return Object.fromEntries(table);
}

function validator(config: Config, field: 'header_schema' | 'body_schema', reader: PluginReader) {
  const schema = config[field];
  if (!schema) return undefined;
  const check = schemas.compile(JSON.parse(JSON.stringify(schema, asApisixReadsIt)));
  const fault = typeof check === 'string' ? reader.quoted(check) : undefined;
  if (String(check).startsWith('type must be JSONType')) reader.refuse(`is invalid: ${fault}.`, field);
  const unknown = fault ?? (CHECKED_FORMAT.test(JSON.stringify(schema)) ? 'it checks a format' : undefined);
  const doubt = unknown && `the ${field} of request-validation (${unknown})`;
  if (doubt) reader.doubt(doubt, field);

  return (value: unknown, exchange: Exchange): Reply | undefined => {
    const faults = typeof check === 'string' ? [] : check(value, exchange);
    if (faults.length === 0) return doubt ? void exchange.cannotModel(doubt) : undefined;
    const body = config.rejected_msg ?? describeFault(faults, value);
    if (body === undefined) exchange.trace?.note("the body is not worded as APISIX's would be");
    return { status: config.rejected_code, body: body ?? faults.at(-1)!.message };
  };
}

export const requestValidation = definePlugin('validation', REQUEST_VALIDATION, (config, reader) => {
  const { rejected_code: status, rejected_msg: message } = config;
  const checkHeaders = validator(config, 'header_schema', reader);
  const checkBody = validator(config, 'body_schema', reader);
  const unreadable = message === undefined ? bare(status) : { status, body: message };

  const screenBody = ({ request, exchange, bodySize }: RequestContext) => {
    const types = request.headers.all('content-type');
    if (bodySize === 0 || bodySize > config.max_req_body_size || types.length > 1) return unreadable;
    if (types[0]?.toLowerCase().startsWith('application/x-www-form-urlencoded')) {
      return checkBody!(Object.fromEntries(parameterTable(request.body)), exchange);
    }
    const sent = parseJson(request.body);
    if (sent === undefined || sent === false) return { status, body: message ?? 'the body is not valid JSON' };
    const value = withEmptiesAsWanted(sent, config.body_schema);
    const refusal = checkBody!(value, exchange);
    if (refusal) return refusal;
    request.body = JSON.stringify(request.body.trim() === '[]' ? sent : value);
    request.headers.set('content-length', String(Buffer.byteLength(request.body)));
    return undefined;
  };
  return {
    probes: () => (checkBody ? ['{}', '{"probe":1}', 'probe'].map((body) => ({ method: 'POST', body })) : []),
    rewrite: (context) =>
      checkHeaders?.(headersFor(config.header_schema!, context.headers), context.exchange) ??
      (checkBody && screenBody(context)),
  };
});
