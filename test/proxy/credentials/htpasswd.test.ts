import { expect, test } from 'vitest';
import { basicHeader, parseBasic } from '../../../src/proxy/credentials/basic';
import { matchesHash, parseHtpasswd } from '../../../src/proxy/credentials/htpasswd';

test.each([
  '$apr1$abcdefgh$rRdIxwY5XRHT4TMtBPZn.0',
  '$1$abcdefgh$6qENbeetgn0exf.OCTQaP0',
  '{SHA}I7dElEdfX4dJgLdnbVEeI9iG2mQ=',
  '{SSHA}kDJH43m4r76VNznhYS+DfYAWbO9zYWx0',
  '$2y$04$f1yXjC5eA6wI9HMRkntCyeuSkMNrYi4ymldEvGpOfsmFc2anhwFHe',
  '{PLAIN}pässword',
])('%s takes its password and no other', (hash) => {
  expect(matchesHash('pässword', hash)).toBe(true);
  expect(matchesHash('password', hash)).toBe(false);
});

test('a bare password never matches', () => {
  expect(matchesHash('secret', 'secret')).toBe(false);
});

test.each(['$6$salt$abc', 'abJnggxhB/yWI', `$2y$31$${'a'.repeat(53)}`])('%s is not evaluated', (hash) => {
  expect(matchesHash('password', hash)).toBeUndefined();
});

test('a file has a user to a line, and may have comments', () => {
  expect([...parseHtpasswd('ann:{PLAIN}a:note\n\n__proto__:{PLAIN}b\n')]).toEqual([
    ['ann', '{PLAIN}a'],
    ['__proto__', '{PLAIN}b'],
  ]);
});

test('a Basic header keeps the colons of its password', () => {
  expect(parseBasic(basicHeader('ann', 'a:b'))).toEqual({ scheme: 'Basic', username: 'ann', password: 'a:b' });
  expect([undefined, 'Bearer YTpi', 'Basic !', 'Basic YWI='].map(parseBasic)).toEqual(Array(4).fill(undefined));
});
