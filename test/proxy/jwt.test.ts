import { constants, generateKeyPairSync, sign } from 'node:crypto';
import { expect, it } from 'vitest';
import { hasValidSignature, parseJwt, signJwt } from '../../src/proxy/credentials/jwt';

const part = (content: object) => Buffer.from(JSON.stringify(content)).toString('base64url');
const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 });

it.each([
  ['PS256', 'sha256', rsa, { padding: constants.RSA_PKCS1_PSS_PADDING }],
  ['ES384', 'sha384', generateKeyPairSync('ec', { namedCurve: 'P-384' }), { dsaEncoding: 'ieee-p1363' as const }],
  ['EdDSA', null, generateKeyPairSync('ed25519'), {}],
])('verifies %s, and notices a changed payload', (alg, digest, { privateKey, publicKey }, options) => {
  const textFor = (key: string) => `${part({ alg })}.${part({ key })}`;
  const signature = sign(digest, Buffer.from(textFor('ann')), { key: privateKey, ...options }).toString('base64url');
  const verdictFor = (key: string) => hasValidSignature(parseJwt(`${textFor(key)}.${signature}`)!, alg, publicKey);
  expect([verdictFor('ann'), verdictFor('bob')]).toEqual([true, false]);
});

it('refuses a token of another algorithm than the one expected', () => {
  const secret = Buffer.from('secret');
  const jwt = parseJwt(signJwt({}, 'HS256', secret))!;
  expect(hasValidSignature(jwt, 'HS256', secret)).toBe(true);
  expect(hasValidSignature(jwt, 'RS256', rsa.publicKey)).toBe(false);
});
