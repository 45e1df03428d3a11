import { expect, test } from 'vitest';
import { CidrSet, isAddressOrRange } from '../../src/proxy/cidr';

test('a range holds both of its ends and nothing beyond, whatever host bits it was written with', () => {
  const set = new CidrSet(['10.1.2.3/16', '2001:db8::/126']);
  const verdicts = set.probes().map(({ clientIp }) => [clientIp, set.has(clientIp!)]);
  expect(Object.fromEntries(verdicts)).toEqual({
    '10.0.255.255': false,
    '10.1.0.0': true,
    '10.1.255.255': true,
    '10.2.0.0': false,
    '2001:db7:ffff:ffff:ffff:ffff:ffff:ffff': false,
    '2001:db8::': true,
    '2001:db8::3': true,
    '2001:db8::4': false,
  });
});

test('the two families never match each other', () => {
  expect(new CidrSet(['0.0.0.0/0']).has('::1')).toBe(false);
  expect(new CidrSet(['::/0']).has('10.0.0.1')).toBe(false);
});

test.each(['1', '0x7f.1', '10.0.0.0/33', '10.0.0.0/', '::/129', 'fe80::1%eth0', '*', ''])('%j is no range', (entry) => {
  expect(isAddressOrRange(entry)).toBe(false);
});
