import { createHash } from 'node:crypto';
import { lazy } from '../lazy';

const md5Crypt = lazy(() => require('apache-md5') as (password: string, salt: string) => string);
const bcrypt = lazy(() => require('bcryptjs') as typeof import('bcryptjs'));

/** Each step of bcrypt's cost doubles the time, and this one takes about a second. */
const MAX_BCRYPT_COST = 14;
const BCRYPT = /^\$2[aby]\$(0[4-9]|[1-3]\d)\$[./A-Za-z0-9]{53}$/;
/** The other forms of crypt(3): modular ones, and DES. */
const OTHER_CRYPT = /^\$\w+\$|^[./A-Za-z0-9]{13}$/;
const SHA1_BYTES = 20;

/** The hashes of an htpasswd file, by user. */
export function parseHtpasswd(text: string): Map<string, string> {
  const entries = text.split('\n').map((line) => line.split(':'));
  return new Map(entries.filter((fields) => fields.length > 1).map(([user, hash]) => [user, hash]));
}

/** Whether a text has the form of a password hash. One that does not is a bare password, and never matches. */
export function isPasswordHash(text: string): boolean {
  return /^\{(PLAIN|S?SHA)\}/.test(text) || OTHER_CRYPT.test(text);
}

/** The password of an entry that does not hide it. */
export function plainPassword(hash: string): string | undefined {
  return hash.startsWith('{PLAIN}') ? hash.slice('{PLAIN}'.length) : undefined;
}

/** Undefined for a form of hash that cannot be evaluated here. Slow by design: remember the answer. */
export function matchesHash(password: string, hash: string): boolean | undefined {
  const [, scheme, encoded] = /^\{(S?SHA)\}(.*)$/s.exec(hash) ?? [];
  if (scheme) {
    const salt = Buffer.from(scheme === 'SSHA' ? encoded : '', 'base64').subarray(SHA1_BYTES);
    const digest = createHash('sha1').update(password).update(salt).digest();
    return Buffer.concat([digest, salt]).toString('base64') === encoded;
  }
  // apache-md5 takes each character for a byte.
  if (/^\$(apr1|1)\$/.test(hash)) return md5Crypt()(Buffer.from(password).toString('latin1'), hash) === hash;
  if (Number(BCRYPT.exec(hash)?.[1]) <= MAX_BCRYPT_COST) return bcrypt().compareSync(password, hash);
  return OTHER_CRYPT.test(hash) ? undefined : plainPassword(hash) === password;
}
