import type { FieldPath, Infer } from '../../../../manifests/schema';
import type { PatternMatch } from '../../../../proxy/pattern';
import { Pcre } from '../../../../proxy/pcre';
import { PROXY_REWRITE } from '../../resources/plugins/proxy-rewrite';
import type { RequestContext } from '../data-plane/context';
import { Template } from '../data-plane/templates';
import { encodeControls, encodePath, joinQueries, joinTarget, splitTarget } from '../data-plane/uri';
import { ACTIONS, headerChanges, isFlat, writtenHeaders } from './header-changes';
import { definePlugin, PluginReader } from './plugin';

type Config = Infer<typeof PROXY_REWRITE>;
type Groups = PatternMatch['groups'];
type Values = Readonly<Record<string, string | number | readonly (string | number)[]>>;

const HEADER_NAME = /^[!-9;-~]*$/;
const PRINTABLE = /^[ -~]*$/;
const GROUP = /(?<!\\)\$\{?(\d+)\}?/g;

/** Groups are put in first, so a variable's name in what they captured is expanded too. */
function headerValue(source: string, reader: PluginReader, path: FieldPath) {
  const withoutGroups = source.replace(GROUP, ' ');
  const template = reader.template(withoutGroups, ...path);
  if (withoutGroups === source) return (context: RequestContext) => template.render(context);
  return (context: RequestContext, groups: Groups) =>
    new Template(source.replace(GROUP, (_, group) => groups[Number(group)] ?? '')).render(context);
}

/** The forms do not mix, and only the flat one has its characters checked. */
function checkHeaders(reader: PluginReader): void {
  const headers = writtenHeaders(reader);
  const flat = isFlat(headers);
  for (const [name, value] of Object.entries(headers)) {
    const refuse = (message: string) => reader.refuse(message, 'headers', name);
    if (!flat && !ACTIONS.includes(name)) refuse('must not stand beside add, set or remove.');
    if (flat && !HEADER_NAME.test(name)) refuse('must be named in ASCII, with no space or colon.');
    if (flat && typeof value === 'string' && !PRINTABLE.test(value)) refuse('must be printable ASCII.');
  }
}

function headerEditor({ headers }: Config, reader: PluginReader) {
  checkHeaders(reader);
  const changes = headerChanges<{ add?: Values; set?: Values; remove?: readonly string[] }>(headers, reader);
  const [added, replaced] = (['add', 'set'] as const).map((action) =>
    Object.entries(changes[action] ?? {}).map(([name, values]) => ({
      name: name.toLowerCase(),
      values: [values].flat().map((value) => headerValue(String(value), reader, ['headers', action, name])),
    })),
  );
  const removed = (changes.remove ?? []).map((name) => name.toLowerCase());

  return (context: RequestContext, groups: Groups) => {
    for (const { name, values } of added) {
      for (const value of values) context.addHeader(name, value(context, groups));
    }
    for (const { name, values } of replaced) {
      const texts = values.map((value) => value(context, groups));
      context.setHeader(name, undefined);
      for (const each of texts) context.addHeader(name, each);
    }
    for (const name of removed) context.setHeader(name, undefined);
  };
}

interface Rewritten {
  readonly target: string;
  /** A `?` in the target starts a query, and is not a part of the path. */
  readonly mayHoldQuery: boolean;
  readonly groups: Groups;
}

function targetRewriter({ uri, regex_uri: pairs = [] }: Config, reader: PluginReader) {
  const template = uri === undefined ? undefined : reader.template(uri, 'uri');
  const substitutions = Array.from({ length: pairs.length / 2 }, (_, pair) => reader.substitution(pairs, pair * 2));

  return (context: RequestContext, start: string): Rewritten => {
    if (template) {
      return { target: template.render(context, (value) => value.replace('?', '%3F')), mayHoldQuery: true, groups: [] };
    }
    const mayHoldQuery = !start.includes('?');
    for (const { pattern, replacement } of substitutions) {
      const { index = 0, groups } = pattern.exec(start, 0, context.exchange) ?? {};
      if (!groups) continue;
      const target = start.slice(0, index) + replacement.render(groups) + start.slice(index + groups[0]!.length);
      return { target, mayHoldQuery, groups };
    }
    return { target: start, mayHoldQuery, groups: [] };
  };
}

export const proxyRewrite = definePlugin('rewrite', PROXY_REWRITE, (config, reader) => {
  const rewriteTarget = targetRewriter(config, reader);
  const editHeaders = config.headers && headerEditor(config, reader);

  const rewriteNormalised = (context: RequestContext) => {
    const { target, mayHoldQuery, groups } = rewriteTarget(context, context.exchange.routingPath);
    const [path, query] = mayHoldQuery ? splitTarget(target) : [target];
    context.request.path = encodePath(path);
    context.request.query = joinQueries(query && encodeControls(query), context.args);
    return groups;
  };
  const rewriteRaw = (context: RequestContext) => {
    const { url } = context.exchange;
    const { target, groups } = rewriteTarget(context, joinTarget(url.path, url.query));
    const [path, query] = splitTarget(target);
    context.request.path = path;
    context.request.query = config.uri === undefined ? query : joinQueries(query, url.query ?? '');
    return groups;
  };

  return {
    probes: () => (config.regex_uri ?? []).flatMap((source, index) => (index % 2 ? [] : [{ path: new Pcre(source) }])),
    rewrite(context) {
      const { request } = context;
      const groups = config.use_real_request_uri_unsafe ? rewriteRaw(context) : rewriteNormalised(context);
      context.isTargetFixed = true;
      // With nothing to send in its place, NGINX sends the target that it received.
      if (request.target === '') ({ path: request.path, query: request.query } = context.exchange.url);
      editHeaders?.(context, groups);
      if (config.host) context.upstreamHost = config.host;
      if (config.method) request.method = config.method;
    },
  };
});
