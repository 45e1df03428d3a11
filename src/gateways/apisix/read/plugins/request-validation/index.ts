import type { HeaderList } from '../../../../../proxy/headers';
import { REQUEST_VALIDATION } from '../../../resources/plugins/request-validation';
import { parameterTable, RequestContext, tableOf } from '../../data-plane/context';
import { decodeJson, encodeJson } from '../../data-plane/json';
import { bare } from '../../data-plane/replies';
import { definePlugin } from '../plugin';
import { Validator } from './validator';

const FORM = 'application/x-www-form-urlencoded';

/** The headers under their lower-case names, and under each spelling that the schema looks them up by. */
function headerTable({ properties, required }: Readonly<Record<string, unknown>> = {}) {
  const spellings = [...Object.keys(properties ?? {}), ...(Array.isArray(required) ? required.map(String) : [])];
  return (headers: HeaderList): object => {
    const table = tableOf(headers.lines());
    for (const name of spellings) {
      const value = table.get(name) ?? table.get(name.toLowerCase().replaceAll('_', '-'));
      if (value !== undefined) table.set(name, value);
    }
    return Object.fromEntries(table);
  };
}

export const requestValidation = definePlugin('validation', REQUEST_VALIDATION, (config, reader) => {
  const { rejected_code: status, rejected_msg: message } = config;
  const [forHeaders, forBody] = (['header_schema', 'body_schema'] as const).map(
    (field) => config[field] && new Validator(config[field], reader, field),
  );
  const headersOf = headerTable(config.header_schema);
  const unreadable = message === undefined ? bare(status) : { status, body: message };
  const refusalFor = (fault: string | undefined) => (fault ? { status, body: message ?? fault } : undefined);

  const screenBody = (validator: Validator, { request, exchange, bodySize }: RequestContext) => {
    const types = request.headers.all('content-type');
    if (bodySize === 0 || bodySize > config.max_req_body_size || types.length > 1) return unreadable;
    if (types[0]?.toLowerCase().startsWith(FORM)) {
      return refusalFor(validator.faultOf(Object.fromEntries(parameterTable(request.body)), exchange));
    }
    const { value, fault } = decodeJson(request.body);
    if (value === false) return unreadable;
    const refusal = refusalFor(fault ?? validator.faultOf(value, exchange));
    if (refusal) return refusal;
    request.body = encodeJson(value);
    request.headers.set('content-length', String(Buffer.byteLength(request.body)));
    return undefined;
  };
  return {
    probes: () => (forBody ? ['{}', '{"probe":1}', 'probe'].map((body) => ({ method: 'POST', body })) : []),
    rewrite: (context) =>
      refusalFor(forHeaders?.faultOf(headersOf(context.headers), context.exchange)) ??
      (forBody && screenBody(forBody, context)),
  };
});
