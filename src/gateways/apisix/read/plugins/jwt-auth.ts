import type { KeyObject } from 'node:crypto';
import type { Infer } from '../../../../manifests/schema';
import { hasValidSignature, Jwt, parseJwt, parsePublicKey, signJwt } from '../../../../proxy/credentials/jwt';
import type { Probe } from '../../../../proxy/probe';
import { JWT_AUTH, JWT_AUTH_CREDENTIAL } from '../../resources/plugins/jwt-auth';
import { Getter, variable } from '../data-plane/variables';
import { authenticating, credentialProbes } from './authentication';
import { CredentialKind, definePlugin, Plugin } from './plugin';

type Config = Infer<typeof JWT_AUTH>;
type Signer = Infer<typeof JWT_AUTH_CREDENTIAL>;

const TIME_CLAIMS = ['exp', 'nbf'] as const;
const END_OF_9999 = 253402300799;

const keys = new WeakMap<Signer, Buffer | KeyObject | undefined>();

function keyOf(signer: Signer): Buffer | KeyObject | undefined {
  if (!keys.has(signer)) {
    const { algorithm, secret = '', base64_secret, public_key = '' } = signer;
    const isShared = algorithm.startsWith('HS');
    keys.set(signer, isShared ? Buffer.from(secret, base64_secret ? 'base64' : 'utf8') : parsePublicKey(public_key));
  }
  return keys.get(signer);
}

/** A token is hidden as it is found, whether or not it turns out to be valid. */
function tokenFinder({ header, query, cookie, hide_credentials: hides }: Config): Getter {
  const headerName = header.toLowerCase();
  const inCookie = variable(`cookie_${cookie}`);
  return (context) => {
    const sent = context.header(headerName);
    if (sent !== undefined) {
      if (hides) context.setHeader(headerName, undefined);
      return sent.replace(/^[Bb]earer /, '');
    }
    const parameter = context.parameter(query);
    if (parameter !== undefined) {
      if (hides) context.removeParameter(query);
      return parameter;
    }
    const token = inCookie.read(context);
    if (token !== undefined && hides) {
      const others = [...context.header('cookie')!.matchAll(/(?<![\w-])([\w-]*)=[\w.-]*/g)];
      context.setHeader(
        'cookie',
        others
          .filter(([, name]) => name !== cookie)
          .map(([pair]) => pair)
          .join('; '),
      );
    }
    return token;
  };
}

function isInTime({ payload }: Jwt, demanded: readonly string[], now: number, grace: number): boolean {
  const checked = demanded.length > 0 ? demanded : TIME_CLAIMS.filter((claim) => payload.has(claim));
  return checked.every((claim) => {
    const time = payload.get(claim);
    return typeof time === 'number' && (claim === 'exp' ? time > now - grace : time < now + grace);
  });
}

const plugin = definePlugin('authentication', JWT_AUTH, (config, reader) => {
  const { key_claim_name: keyClaim, claims_to_verify: demanded = [] } = config;
  if (demanded.length > 0 && !demanded.includes('exp')) {
    reader.warn('jwt-expiry-unchecked', 'claims_to_verify leaves out exp', 'claims_to_verify');
  }
  const findToken = tokenFinder(config);
  const sending = (token: string): Probe => ({ headers: { [config.header.toLowerCase()]: `Bearer ${token}` } });

  const signedBy = (signer: Signer) => {
    const key = keyOf(signer);
    const claims = { [keyClaim]: signer.key, exp: END_OF_9999, nbf: 0 };
    return Buffer.isBuffer(key) ? sending(signJwt(claims, signer.algorithm, key)) : undefined;
  };
  return authenticating(config, {
    plugin: 'jwt-auth',
    scheme: 'Bearer',
    probes: (consumers) => credentialProbes(consumers.credentialsOf<Signer>('jwt-auth'), sending('wrong'), signedBy),
    verify(context) {
      const token = findToken(context);
      if (token === undefined) return 'Missing JWT token in request';
      const jwt = typeof token === 'string' ? parseJwt(token) : undefined;
      if (!jwt) return 'JWT token invalid';
      const name = jwt.payload.get(keyClaim);
      if (name === undefined || name === false) return 'missing user key in JWT token';
      const found = context.gateway.consumers.find<Signer>('jwt-auth', name, context.exchange);
      if (!found) return 'Invalid user key in JWT token';

      const { algorithm, lifetime_grace_period: grace } = found.config;
      const key = keyOf(found.config);
      const isSigned = key && hasValidSignature(jwt, algorithm, key);
      return isSigned && isInTime(jwt, demanded, context.nowSeconds, grace) ? found : 'failed to verify jwt';
    },
  });
});

const credential: CredentialKind<Signer> = {
  schema: JWT_AUTH_CREDENTIAL,
  lookupField: 'key',
  whyUnusable: (signer) => (keyOf(signer) ? undefined : 'public_key is not a key in PEM form'),
};

export const jwtAuth: Plugin = { ...plugin, credential };
