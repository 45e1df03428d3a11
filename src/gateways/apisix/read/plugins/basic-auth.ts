import type { Infer } from '../../../../manifests/schema';
import { basicHeader } from '../../../../proxy/credentials/basic';
import type { Probe } from '../../../../proxy/probe';
import { BASIC_AUTH, BASIC_AUTH_CREDENTIAL } from '../../resources/plugins/basic-auth';
import { isBase64 } from '../../resources/plugins/common';
import type { RequestContext } from '../data-plane/context';
import { authenticating, credentialProbes, hideAuthorization, Verdict } from './authentication';
import { CredentialKind, definePlugin, Plugin } from './plugin';

type Login = Infer<typeof BASIC_AUTH_CREDENTIAL>;

const WRONG: Login = { username: 'wrong', password: 'wrong' };
const WHITE_SPACE = /[\t-\r ]/g;

/** Not as the standard has it: the text is cut at every colon, and white space is deleted. */
function loginIn(authorization: string): Login | undefined {
  const [, encoded] = /basic\s(.+)/i.exec(authorization) ?? [];
  if (!encoded || !isBase64(encoded)) return undefined;
  const pieces = Buffer.from(encoded, 'base64').toString().split(':');
  if (pieces.slice(1).every((piece) => piece === '')) return undefined;
  const [username, password] = pieces.map((piece) => piece.replace(WHITE_SPACE, ''));
  return { username, password };
}

function verify(context: RequestContext): Verdict {
  const authorization = context.header('authorization');
  if (authorization === undefined) return 'Missing authorization in request';
  const login = loginIn(authorization);
  if (!login) return 'Invalid authorization in request';
  const credential = context.gateway.consumers.find<Login>('basic-auth', login.username, context.exchange);
  return credential?.config.password === login.password ? credential : 'Invalid user authorization';
}

function sending({ username, password }: Login): Probe {
  return { headers: { authorization: basicHeader(username, password) } };
}

const plugin = definePlugin('authentication', BASIC_AUTH, (config) =>
  authenticating(config, {
    plugin: 'basic-auth',
    scheme: 'Basic',
    verify,
    hide: config.hide_credentials ? hideAuthorization : undefined,
    probes: (consumers) => credentialProbes(consumers.credentialsOf<Login>('basic-auth'), sending(WRONG), sending),
  }),
);

const credential: CredentialKind<Login> = {
  schema: BASIC_AUTH_CREDENTIAL,
  lookupField: 'username',
  whyUnusable: ({ username, password }) =>
    /[\t :]/.test(username + password) ? 'the user name or the password holds a colon or a space' : undefined,
};

export const basicAuth: Plugin = { ...plugin, credential };
