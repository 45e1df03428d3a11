import { constants, createHmac, createPublicKey, KeyObject, verify } from 'node:crypto';

type Claims = ReadonlyMap<string, unknown>;

/** A signed JSON Web Token, read but not yet verified. */
export interface Jwt {
  readonly header: Claims;
  readonly payload: Claims;
  readonly signedText: string;
  readonly signature: string;
}

const BASE64URL = /^[\w-]+={0,2}$/;

function claimsOf(part: string): Claims | undefined {
  try {
    return new Map(Object.entries(JSON.parse(Buffer.from(part, 'base64url').toString())));
  } catch {
    return undefined;
  }
}

export function parseJwt(token: string): Jwt | undefined {
  const parts = token.split('.');
  if (parts.length !== 3 || parts.includes('')) return undefined;
  const [header, payload] = parts.slice(0, 2).map(claimsOf);
  return header && payload && { header, payload, signedText: `${parts[0]}.${parts[1]}`, signature: parts[2] };
}

/** Undefined for text that holds no key. */
export function parsePublicKey(pem: string): KeyObject | undefined {
  try {
    return createPublicKey(pem);
  } catch {
    return undefined;
  }
}

function macOf(algorithm: string, secret: Buffer, text: string): Buffer {
  return createHmac(`sha${algorithm.slice(2)}`, secret).update(text).digest();
}

/** The key is a secret for an HS algorithm, and a public key for RS, PS, ES and EdDSA. */
export function hasValidSignature(jwt: Jwt, algorithm: string, key: Buffer | KeyObject): boolean {
  if (jwt.header.get('alg') !== algorithm || !BASE64URL.test(jwt.signature)) return false;
  const signature = Buffer.from(jwt.signature, 'base64url');
  if (Buffer.isBuffer(key)) return macOf(algorithm, key, jwt.signedText).equals(signature);

  const digest = algorithm === 'EdDSA' ? null : `sha${algorithm.slice(2)}`;
  const padding = algorithm.startsWith('PS') ? constants.RSA_PKCS1_PSS_PADDING : undefined;
  try {
    return verify(digest, Buffer.from(jwt.signedText), { key, padding, dsaEncoding: 'ieee-p1363' }, signature);
  } catch {
    // The key is of another kind than the algorithm needs.
    return false;
  }
}

/** A token signed with an HS algorithm. */
export function signJwt(payload: object, algorithm: string, secret: Buffer): string {
  const parts = [{ alg: algorithm, typ: 'JWT' }, payload];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${text}.${macOf(algorithm, secret, text).toString('base64url')}`;
}
