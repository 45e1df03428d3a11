import { createHash, createHmac } from 'node:crypto';
import type { Infer } from '../../../../manifests/schema';
import { parseHttpDate } from '../../../../proxy/cache-control';
import type { Probe } from '../../../../proxy/probe';
import { Runtime } from '../../../../proxy/runtime';
import { isBase64 } from '../../resources/plugins/common';
import { HMAC_AUTH, HMAC_AUTH_CREDENTIAL } from '../../resources/plugins/hmac-auth';
import type { RequestContext } from '../data-plane/context';
import { jsonReply } from '../data-plane/replies';
import { authenticating, credentialProbes, hideAuthorization, Verdict } from './authentication';
import { definePlugin, Plugin } from './plugin';

type Config = Infer<typeof HMAC_AUTH>;
type Key = Infer<typeof HMAC_AUTH_CREDENTIAL>;

const INVALID = "client request can't be validated";
const SCHEME = 'Signature';

function fieldsOf(authorization: string): Map<string, string> {
  const fields = authorization
    .slice(SCHEME.length)
    .split(',')
    .map((field) => /\b([a-z\d]+)="([^"]*)"/i.exec(field));
  return new Map(fields.flatMap((field) => (field ? [[field[1], field[2]]] : [])));
}

function signatureOf({ key_id, secret_key }: Key, algorithm: string, lines: readonly string[]): Buffer {
  return createHmac(algorithm.slice('hmac-'.length), secret_key)
    .update(`${[key_id, ...lines].join('\n')}\n`)
    .digest();
}

function signedLines(context: RequestContext, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const value = context.header(name.toLowerCase());
    if (value !== undefined) return [`${name}: ${value}`];
    return name === '@request-target' ? [`${context.request.method} ${context.requestUri}`] : [];
  });
}

function digestOf(body: string): string {
  return `SHA-256=${createHash('sha256').update(body).digest('base64')}`;
}

function verify(config: Config, context: RequestContext): Verdict {
  const authorization = context.header('authorization');
  if (authorization === undefined) return `${INVALID}: missing Authorization header`;
  if (!authorization.startsWith(SCHEME)) return `${INVALID}: Authorization header does not start with '${SCHEME}'`;

  const fields = fieldsOf(authorization);
  const algorithm = config.allowed_algorithms.find((allowed) => allowed === fields.get('algorithm'));
  const names = fields.get('headers')?.split(' ') ?? [];
  const signature = fields.get('signature');
  const skew = Math.abs(context.nowSeconds - (parseHttpDate(context.header('date')) ?? Infinity) / 1000);
  const coversEnough = config.signed_headers.every((name) => names.includes(name));
  if (!algorithm || !signature || !isBase64(signature) || skew > config.clock_skew || !coversEnough) return INVALID;

  const found = context.gateway.consumers.find<Key>('hmac-auth', fields.get('keyId'), context.exchange);
  const expected = found && signatureOf(found.config, algorithm, signedLines(context, names));
  if (!found || !expected?.equals(Buffer.from(signature, 'base64'))) return INVALID;
  if (!config.validate_request_body) return found;

  const digest = context.header('digest');
  const { bodySize } = context;
  if (digest !== undefined && bodySize > config.max_req_body_size) {
    const message = `request size ${bodySize} is greater than the maximum size ${config.max_req_body_size} allowed`;
    return jsonReply(413, { message });
  }
  return digest === digestOf(context.request.body) ? found : INVALID;
}

/** Signed for the time at which the clock starts. A header that the request lacks adds no line to the signed text. */
function sending({ allowed_algorithms: [algorithm], signed_headers: names }: Config, key: Key): Probe {
  const headers: Record<string, string> = { date: new Date(new Runtime().now).toUTCString(), digest: digestOf('') };
  const present = names.filter((name) => Object.hasOwn(headers, name.toLowerCase()));
  const signature = signatureOf(
    key,
    algorithm,
    present.map((name) => `${name}: ${headers[name.toLowerCase()]}`),
  );
  const fields = { keyId: key.key_id, algorithm, headers: names.join(' '), signature: signature.toString('base64') };
  const authorization = `${SCHEME} ${Object.entries(fields)
    .map(([name, value]) => `${name}="${value}"`)
    .join(',')}`;
  return { headers: { ...headers, authorization } };
}

const plugin = definePlugin('authentication', HMAC_AUTH, (config) =>
  authenticating(config, {
    plugin: 'hmac-auth',
    scheme: 'hmac',
    verify: (context) => verify(config, context),
    hide: config.hide_credentials ? hideAuthorization : undefined,
    probes(consumers) {
      const wrong = sending(config, { key_id: 'wrong', secret_key: 'wrong' });
      return credentialProbes(consumers.credentialsOf<Key>('hmac-auth'), wrong, (key) => sending(config, key));
    },
  }),
);

export const hmacAuth: Plugin = { ...plugin, credential: { schema: HMAC_AUTH_CREDENTIAL, lookupField: 'key_id' } };
