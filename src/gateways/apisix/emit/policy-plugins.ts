import { BackendProtocol } from '../../../constructs/backend';
import {
  CorsIntent,
  HeaderEditsIntent,
  IpRuleIntent,
  PolicyIntent,
  RedirectIntent,
  RouteIntent,
} from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { originOf } from '../../../constructs/redirect';
import { escapePattern } from '../../../proxy/pattern';
import { decoded } from './matching';
import { PluginEntry } from './plugin-entry';

/** The target as the client sent it. `$request_uri` would come out decoded. */
const RAW_TARGET = '$real_request_uri';

type Rewriting = Partial<Pick<RouteIntent, 'path' | 'replacePrefix' | 'replacePath'>>;

/** The plugins for what routes and products have in common. */
export function policyPlugins(intents: Intents, policy: PolicyIntent & Rewriting): PluginEntry[] {
  const { cors, ipRule, responseHeaders, mirror } = policy;
  return [
    cors && corsPlugin(cors),
    ipRule && ipRestriction(ipRule),
    proxyRewrite(policy),
    responseHeaders && responseRewrite(responseHeaders),
    mirror && proxyMirror(intents, mirror),
  ].filter((plugin) => plugin !== undefined);
}

export function corsPlugin({
  origins,
  methods,
  headers,
  exposeHeaders,
  credentials,
  maxAgeSeconds,
}: CorsIntent): PluginEntry {
  const hasWildcard = origins.some((origin) => origin.includes('*.'));
  const asPattern = (origin: string) => `^${origin.split('*').map(escapePattern).join('[a-z0-9.-]+')}$`;
  const config = {
    // Patterns decide when there are any, but only this field brings `Vary: Origin`.
    allow_origins: origins.join(','),
    allow_origins_by_regex: hasWildcard ? origins.map(asPattern) : undefined,
    allow_methods: methods.join(','),
    allow_headers: headers.join(','),
    expose_headers: exposeHeaders.join(',') || undefined,
    allow_credential: credentials,
    max_age: maxAgeSeconds,
  };
  return { name: 'cors', config };
}

export function ipRestriction({ action, ranges }: IpRuleIntent): PluginEntry {
  return { name: 'ip-restriction', config: { [action === 'allow' ? 'whitelist' : 'blacklist']: ranges } };
}

export function redirectPlugin(redirect: RedirectIntent): PluginEntry {
  const uri = originOf(redirect) + (redirect.path ?? RAW_TARGET);
  return { name: 'redirect', config: { uri, ret_code: redirect.status, append_query_string: Boolean(redirect.path) } };
}

/** `http_to_https` would send clients to APISIX's own port, 9443. */
export const HTTPS_REDIRECT: PluginEntry = {
  name: 'redirect',
  config: { uri: `https://$host${RAW_TARGET}`, ret_code: 308 },
};

function proxyRewrite(policy: PolicyIntent & Rewriting): PluginEntry | undefined {
  const { path, replacePrefix, replacePath, replaceHost, requestHeaders } = policy;
  const headers = requestHeaders && headerLists(requestHeaders, Object.fromEntries);
  const newPath = replacePath ? { uri: decoded(replacePath) } : replacePrefix && prefixSwap(path!.value, replacePrefix);
  if (!newPath && !replaceHost && !headers) return undefined;
  // Left to itself, the plugin would normalise a path that it was not asked to touch.
  return {
    name: 'proxy-rewrite',
    config: { ...(newPath || { use_real_request_uri_unsafe: true }), host: replaceHost, headers },
  };
}

function prefixSwap(prefix: string, replacement: string) {
  const pattern = `^${escapePattern(decoded(prefix))}`;
  const text = decoded(replacement).replaceAll('$', '$$$$');
  if (prefix === '/') return replacement === '/' ? undefined : { regex_uri: [pattern, `${text}/`] };
  return { regex_uri: [replacement === '/' ? `${pattern}/?` : pattern, text] };
}

function responseRewrite(edits: HeaderEditsIntent): PluginEntry | undefined {
  const headers = headerLists(edits, (added) => added.map(([name, value]) => `${name}: ${value}`));
  return headers && { name: 'response-rewrite', config: { headers } };
}

/** APISIX refuses an empty list. */
function headerLists(
  { set, add, remove }: HeaderEditsIntent,
  writeAdded: (added: HeaderEditsIntent['add']) => unknown,
) {
  if (set.length + add.length + remove.length === 0) return undefined;
  return {
    set: set.length > 0 ? Object.fromEntries(set) : undefined,
    add: add.length > 0 ? writeAdded(add) : undefined,
    remove: remove.length > 0 ? remove : undefined,
  };
}

function proxyMirror(intents: Intents, { backend, percent }: NonNullable<PolicyIntent['mirror']>): PluginEntry {
  const { target } = backend;
  const name = target.kind === 'service' ? `${target.name}.${target.namespace}.svc.cluster.local` : target.name;
  const scheme = (intents.settingsOf(backend).protocol ?? BackendProtocol.HTTP).toLowerCase();
  return { name: 'proxy-mirror', config: { host: `${scheme}://${name}:${target.port}`, sample_ratio: percent / 100 } };
}
