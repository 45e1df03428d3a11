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
  const signature = sign(digest, Buffer.from(`${part({ alg })}.${part({ key: 'ann' })}`), { key: privateKey, ...options });
  const verdictFor = (key: string) =>
    hasValidSignature(parseJwt(`${part({ alg })}.${part({ key })}.${signature.toString('base64url')}`)!, alg, publicKey);
  expect([verdictFor('ann'), verdictFor('bob')]).toEqual([true, false]);
});

it('refuses a token of another algorithm than the one expected', () => {
  const secret = Buffer.from('secret');
  const jwt = parseJwt(signJwt({}, 'HS256', secret))!;
  expect([hasValidSignature(jwt, 'HS256', secret), hasValidSignature(jwt, 'RS256', rsa.publicKey)]).toEqual([true, false]);
});
