import { isIP } from 'node:net';
import { lazy } from './lazy';
import type { Probe } from './probe';

const ipaddr = lazy(() => require('ipaddr.js') as typeof import('ipaddr.js'));

/** IPv6 addresses are numbered from here, so that the two families never match each other. */
const IPV6_BASE = 1n << 128n;

interface Range {
  readonly first: bigint;
  readonly last: bigint;
}

function numberOf(address: string): bigint | undefined {
  // ipaddr.js alone would take `1` and `0x7f.1` for addresses.
  const family = isIP(address);
  if (family === 0) return undefined;
  if (family === 4) return BigInt(address.split('.').reduce((value, octet) => value * 256 + Number(octet), 0));
  return IPV6_BASE + BigInt(`0x${Buffer.from(ipaddr().parse(address).toByteArray()).toString('hex')}`);
}

function addressOf(value: bigint): string {
  const digits = value < IPV6_BASE ? value.toString(16).padStart(8, '0') : value.toString(16).slice(1);
  return ipaddr().fromByteArray([...Buffer.from(digits, 'hex')]).toString();
}

function rangeOf(entry: string): Range | undefined {
  const [, address = '', prefix] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  const value = numberOf(address);
  if (value === undefined) return undefined;
  const hostBits = prefix === undefined ? 0 : (value < IPV6_BASE ? 32 : 128) - Number(prefix);
  if (hostBits < 0) return undefined;
  const hostMask = (1n << BigInt(hostBits)) - 1n;
  return { first: value & ~hostMask, last: value | hostMask };
}

/** An IPv4 or IPv6 address, alone or with a prefix length. */
export function isAddressOrRange(entry: string): boolean {
  return rangeOf(entry) !== undefined;
}

/** Addresses and ranges. Host bits in a range are ignored. */
export class CidrSet {
  /** The entries given, less those that are neither an address nor a range. */
  public readonly entries: readonly string[];
  private readonly ranges: readonly Range[];

  constructor(entries: readonly string[]) {
    this.entries = entries.filter(isAddressOrRange);
    this.ranges = this.entries.map((entry) => rangeOf(entry)!);
  }

  public has(address: string): boolean {
    const value = numberOf(address);
    return value !== undefined && this.ranges.some(({ first, last }) => first <= value && value <= last);
  }

  /** Whether one of the ranges holds all of this address or range. */
  public encloses(entry: string): boolean {
    const inner = rangeOf(entry);
    return inner !== undefined && this.ranges.some(({ first, last }) => first <= inner.first && inner.last <= last);
  }

  /** Clients at both ends of each range, and just outside. */
  public probes(): Probe[] {
    const isAddress = (value: bigint) => (value >= 0n && value < 1n << 32n) || value >> 128n === 1n;
    const edges = this.ranges.flatMap(({ first, last }) => [first, last, first - 1n, last + 1n]);
    return [...new Set(edges)].filter(isAddress).map((value) => ({ clientIp: addressOf(value) }));
  }
}
