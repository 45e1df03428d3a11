import { crc32 } from 'node:zlib';
import { CidrSet } from '../../../../proxy/cidr';
import { parseBasic } from '../../../../proxy/credentials/basic';
import type { Exchange } from '../../../../proxy/exchange';
import type { HeaderList } from '../../../../proxy/headers';
import type { Probe, Sample } from '../../../../proxy/probe';
import type { Attempt } from '../../../../proxy/upstream';
import { cookiesOf, defaultPort, Pair } from '../../../../proxy/url';
import { bodyField, bodyWith } from './body-variables';
import { parameterTable, RequestContext } from './context';
import type { Value } from './lua';
import { joinTarget } from './uri';

export type Getter = (context: RequestContext) => Value;

/** A variable of APISIX or of NGINX. */
export interface Variable {
  readonly name: string;
  /** Such as `header x-env`, which is how reports know to hide the value of a credential. */
  readonly description: string;
  /** `never-set`: there is no variable of this name. `not-modelled`: there is, and its value cannot be known. */
  readonly kind: 'known' | 'never-set' | 'not-modelled';
  readonly read: Getter;
  /** Parts of requests that give it this value. */
  probes(sample: Sample): Probe[];
}

const FAILURE_STATUSES = { refused: 502, reset: 502, timeout: 504 };

export function statusOfAttempt({ outcome }: Attempt): number {
  return typeof outcome === 'number' ? outcome : FAILURE_STATUSES[outcome];
}

export function upstreamStatus({ attempts }: Exchange): string | undefined {
  return attempts.length > 0 ? attempts.map(statusOfAttempt).join(', ') : undefined;
}

/** The Service in front of APISIX takes the standard ports to its own. */
export function serverPort({ url, isStream }: Exchange): number {
  if (isStream || url.port !== defaultPort(url.scheme)) return url.port;
  return url.scheme === 'https' ? 9443 : 9080;
}

const PROTOCOL = 'HTTP/1.1';

const rawTarget = ({ exchange }: RequestContext) => joinTarget(exchange.url.path, exchange.url.query);
const idOf = (name?: string) => name && crc32(name).toString(16);
const isTls = ({ exchange }: RequestContext) => exchange.url.scheme === 'https' || exchange.url.scheme === 'tls';

function clientVerdict({ clientCertificate, exchange }: RequestContext): Value {
  if (clientCertificate) return 'SUCCESS';
  if (exchange.tls?.clientCertPem) exchange.cannotModel('$ssl_client_verify for a certificate that was not verified');
  return 'NONE';
}

/** As in RFC 2253. */
const distinguishedName = (lines?: string) => lines?.split('\n').reverse().join(',');

const PLAIN = new Map(
  Object.entries<Getter>({
    uri: ({ exchange }) => exchange.routingPath,
    document_uri: ({ exchange }) => exchange.routingPath,
    request_uri: ({ requestUri }) => requestUri,
    real_request_uri: rawTarget,
    request: (context) => `${context.clientMethod} ${rawTarget(context)} ${PROTOCOL}`,
    server_protocol: () => PROTOCOL,
    args: ({ args }) => args || undefined,
    query_string: ({ args }) => args || undefined,
    is_args: ({ args }) => (args ? '?' : ''),
    host: ({ exchange }) => exchange.routingHost,
    scheme: ({ exchange }) => exchange.url.scheme,
    https: (context) => (isTls(context) ? 'on' : ''),
    request_method: ({ clientMethod }) => clientMethod,
    method: ({ request }) => request.method,
    remote_addr: ({ exchange }) => exchange.clientIp,
    binary_remote_addr: ({ exchange }) => exchange.clientIp,
    realip_remote_addr: ({ exchange }) => exchange.peerIp,
    remote_user: (context) => parseBasic(context.header('authorization'))?.username || undefined,
    proxy_add_x_forwarded_for: ({ forwardedFor }) => forwardedFor,
    server_port: ({ exchange }) => String(serverPort(exchange)),
    server_name: () => '_',
    content_type: (context) => context.header('content-type'),
    content_length: (context) => context.header('content-length'),
    request_id: remembered('request_id', ({ exchange }) => exchange.runtime.random.text(32)),
    msec: ({ exchange }) => (exchange.now / 1000).toFixed(3),
    time_iso8601: ({ exchange }) => `${new Date(exchange.now).toISOString().slice(0, 19)}+00:00`,
    consumer_name: ({ consumer }) => consumer?.name,
    // The controller makes no consumer groups.
    consumer_group_id: () => undefined,
    route_name: ({ route }) => route?.name,
    route_id: ({ route }) => idOf(route?.name),
    service_name: ({ route }) => route?.serviceName,
    service_id: ({ route }) => idOf(route?.serviceName),
    // The one variable that is a number, and 0 until there is a response.
    status: remembered('status', ({ exchange }) => exchange.response?.status ?? 0),
    upstream_status: ({ exchange }) => upstreamStatus(exchange),
    ssl_server_name: (context) => (isTls(context) ? context.exchange.sni : undefined),
    ssl_protocol: (context) => (isTls(context) ? (context.exchange.tls?.version ?? 'TLSv1.3') : undefined),
    ssl_client_verify: (context) => (isTls(context) ? clientVerdict(context) : undefined),
    ssl_client_s_dn: ({ clientCertificate }) => distinguishedName(clientCertificate?.subject),
    ssl_client_i_dn: ({ clientCertificate }) => distinguishedName(clientCertificate?.issuer),
    ssl_client_serial: ({ clientCertificate }) => clientCertificate?.serialNumber,
    ssl_client_fingerprint: ({ clientCertificate }) => clientCertificate?.fingerprint.replaceAll(':', '').toLowerCase(),
  }),
);

export const VARIABLE_NAMES: readonly string[] = [...PLAIN.keys()];

/** The rest of what NGINX and APISIX define: it depends on the machine, on the connection or on timing. */
const NOT_MODELLED = new RegExp(
  '^(?:(?:apisix|balancer|connections?|date|gzip|graphql|limit|llm|original|proxy|realip|request|sent_trailer|server' +
    '|ssl|tcpinfo|time|upstream)_\\w+|body_bytes_sent|bytes_sent|connection|document_root|hostname|http[23]' +
    '|nginx_version|pid|pipe|rate_limiting_info|realpath_root|remote_port|resp_body)$',
);

/** APISIX keeps a value once it has read it, so a plugin's later change may go unseen. */
function remembered(name: string, read: Getter): Getter {
  return (context) => {
    const value = context.variables?.get(name) ?? read(context);
    if (value !== undefined) (context.variables ??= new Map()).set(name, value);
    return value;
  };
}

const dashed = (name: string) => name.toLowerCase().replaceAll('_', '-');
const firstOf = (value: Value): Value => (Array.isArray(value) ? value[0] : value);

/** Reads a header as NGINX does, for which `-` and `_` are the same. */
export function headerReader(anyName: string): (headers: HeaderList | undefined) => string | undefined {
  const name = dashed(anyName);
  const isWanted = ([each]: Pair) => each === name || (each.length === name.length && dashed(each) === name);
  return (headers) => {
    const values = headers
      ?.lines()
      .filter(isWanted)
      .map(([, value]) => value);
    return values?.length ? values.join(name === 'cookie' ? '; ' : ', ') : undefined;
  };
}

function fromHeaders(name: string, headersOf: (context: RequestContext) => HeaderList | undefined): Getter {
  const read = headerReader(name);
  return (context) => read(headersOf(context));
}

function formField(context: RequestContext, name: string): Value {
  const isForm = context.header('content-type')?.startsWith('application/x-www-form-urlencoded');
  return isForm ? firstOf(parameterTable(context.request.body).get(name)) : undefined;
}

const FAMILY = /^(http_|arg_|cookie_|post_arg[._]|uri_param_|upstream_http_|sent_http_)(.*)$/s;

const FAMILIES: Readonly<Record<string, (member: string) => Getter | undefined>> = {
  http_: (name) => fromHeaders(name, ({ headers }) => headers),
  upstream_http_: (name) => fromHeaders(name, ({ backendResponse }) => backendResponse?.headers),
  sent_http_: (name) => fromHeaders(name, ({ exchange }) => exchange.response?.headers),
  arg_: (name) => (context) => firstOf(context.parameter(name)),
  cookie_:
    (name) =>
      ({ headers }) =>
        new Map(cookiesOf(headers.joined('cookie', '; '))).get(name),
  post_arg_: (name) => (context) => formField(context, name),
  'post_arg.': bodyField,
  uri_param_:
    (name) =>
      ({ route, exchange }) =>
        route?.parameterOf?.(exchange.routingPath, name),
};

function probesOf(name: string, family: string | undefined, member: string, sample: Sample): Probe[] {
  if (family === 'http_') return [{ headers: { [dashed(member)]: sample } }];
  if (family === 'arg_') return [{ query: { [member]: sample } }];
  if (family === 'cookie_') return [{ cookies: { [member]: sample } }];
  if (name === 'uri' || name === 'request_uri') return [{ path: sample }];
  if (typeof sample !== 'string') return [];
  if (name === 'request_method') return [{ method: sample }];
  if (name === 'remote_addr') return new CidrSet([sample]).probes();
  if (family !== 'post_arg.') return [];
  return [{ method: 'POST', headers: { 'content-type': 'application/json' }, body: bodyWith(member, sample) }];
}

function descriptionOf(name: string, family: string | undefined, member: string): string {
  if (family === 'http_') return `header ${dashed(member)}`;
  if (family === 'arg_') return `query parameter ${member}`;
  return family === 'cookie_' ? `cookie ${member}` : `variable ${name}`;
}

export function variable(name: string): Variable {
  const [, family, member] = FAMILY.exec(name) ?? [];
  const probes = (sample: Sample) => probesOf(name, family, member, sample);
  const base = { name, description: descriptionOf(name, family, member), probes };
  const read = family ? FAMILIES[family](member) : PLAIN.get(name);
  if (read) return { ...base, kind: 'known', read: family ? remembered(name, read) : read };
  if (!family && !NOT_MODELLED.test(name)) return { ...base, kind: 'never-set', read: () => undefined };
  return { ...base, kind: 'not-modelled', read: ({ exchange }) => void exchange.cannotModel(`$${name}`) };
}
