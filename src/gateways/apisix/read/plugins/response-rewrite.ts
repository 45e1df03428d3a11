import type { Infer } from '../../../../manifests/schema';
import type { Doubts } from '../../../../proxy/deadline';
import type { HttpResponse } from '../../../../proxy/messages';
import { State } from '../../../../proxy/state';
import { RESPONSE_REWRITE } from '../../resources/plugins/response-rewrite';
import type { RequestContext } from '../data-plane/context';
import { parseReplacement } from '../data-plane/templates';
import { headerChanges } from './header-changes';
import { definePlugin, PluginReader, PluginResponseHandler } from './plugin';

type Config = Infer<typeof RESPONSE_REWRITE>;

interface Changes {
  readonly add?: readonly string[];
  readonly set?: Readonly<Record<string, string | number>>;
  readonly remove?: readonly string[];
}

/** Whether the `vars` of the instance that last saw the headers held. Instances share it. */
const APPLIES = new State('request', () => ({ holds: false }));

export function forgetBodyHeaders({ headers }: HttpResponse): void {
  for (const name of ['content-length', 'content-encoding', 'last-modified', 'etag']) headers.remove(name);
}

function headerEditor({ headers }: Config, reader: PluginReader) {
  const { add = [], set, remove = [] } = headerChanges<Changes>(headers, reader);
  const added = add.map((line, index) => {
    const [name, value] = line.split(':');
    return [name.trim().toLowerCase(), reader.template(value.trimStart(), 'headers', 'add', index)] as const;
  });
  const replaced = reader.headerTemplates(set, 'headers', 'set');
  return (context: RequestContext) => {
    for (const [name, value] of added) context.addResponseHeader(name, value.render(context));
    for (const [name, value] of replaced) context.setResponseHeader(name, value.render(context));
    for (const name of remove) context.setResponseHeader(name.toLowerCase(), undefined);
  };
}

/** A filter that NGINX cannot compile is accepted, and what it then does to the body is not modelled. */
function bodyFilters({ filters = [] }: Config, reader: PluginReader) {
  return filters.map(({ regex, replace, scope, options }, index) => {
    if (/[^adDijJmosuUx]/.test(options))
      reader.refuse('must be letters from adDijJmosuUx.', 'filters', index, 'options');
    const flags = options.replace(/[^imsx]/g, '');
    const pattern = reader.uncheckedPattern(flags ? `(?${flags})${regex}` : regex, 'filters', index, 'regex');
    const replacement = parseReplacement(replace);
    if (!pattern || !replacement || /[^imsxjo]/.test(options)) {
      const what = 'a filter of response-rewrite with an invalid pattern or replacement, or options other than imsxjo';
      reader.doubt(what, 'filters', index);
      return (body: string, doubts: Doubts) => doubts.cannotModel(what) ?? body;
    }
    reader.checkGroups(pattern, replacement, 'filters', index, 'replace');
    return (body: string, doubts: Doubts) =>
      pattern.replace(body, replacement, scope === 'once' ? 'first' : 'all', doubts);
  });
}

export const responseRewrite = definePlugin('headers', RESPONSE_REWRITE, (config, reader) => {
  const condition = config.vars && reader.condition(config.vars, 'vars');
  const editHeaders = headerEditor(config, reader);
  const filters = bodyFilters(config, reader);
  const body = config.body_base64 ? Buffer.from(config.body!, 'base64').toString() : config.body;
  const changesBody = body !== undefined || filters.length > 0;

  const bodyFilter: PluginResponseHandler = ({ exchange, backendResponse }, response) => {
    if (!APPLIES.of(exchange).holds) return;
    if (body === undefined && backendResponse?.headers.has('content-encoding')) {
      exchange.cannotModel('the filters of response-rewrite on a compressed body');
    }
    const held = () => Buffer.from(response.body).subarray(0, config.max_resp_body_size).toString();
    response.body = body ?? filters.reduce((filtered, filter) => filter(filtered, exchange), held());
  };
  return {
    probes: () => condition?.probes() ?? [],
    bodyFilter: changesBody ? bodyFilter : undefined,
    headerFilter(context, response) {
      const holds = condition?.holds(context.exchange) ?? true;
      APPLIES.of(context.exchange).holds = holds;
      if (!holds) return;
      response.status = config.status_code ?? response.status;
      if (changesBody) forgetBodyHeaders(response);
      editHeaders(context);
    },
  };
});
