/** The priorities that the controller computes. They count only among routes with the same host and path. */
import { GrpcMatch } from '../../../gateway-api/resources/grpc-route';
import { HttpMatch } from '../../../gateway-api/resources/http-route';

type Term = readonly [value: number, shift: number];

export function httpPriority(hosts: readonly string[], ruleIndex: number, match: HttpMatch): number {
  return pack(hosts, [
    [match.method ? 1 : 0, 22],
    [match.headers?.length ?? 0, 17],
    [match.queryParams?.length ?? 0, 12],
    [earliness(ruleIndex), 7],
  ]);
}

export function grpcPriority(hosts: readonly string[], ruleIndex: number, { method, headers }: GrpcMatch): number {
  return pack(hosts, [
    [method?.service?.length ?? 0, 19],
    [method?.method?.length ?? 0, 15],
    [headers?.length ?? 0, 10],
    [earliness(ruleIndex), 5],
  ]);
}

function earliness(ruleIndex: number): number {
  return Math.max(0, 16 - ruleIndex);
}

/** The terms are bit-or-ed, so a long gRPC name spills into its neighbour. */
function pack(hosts: readonly string[], terms: readonly Term[]): number {
  const longest = (some: readonly string[]) => Math.max(0, ...some.map(({ length }) => length));
  const all: Term[] = [[longest(hosts.filter((host) => !host.includes('*'))), 31], [longest(hosts), 23], ...terms];
  return Number(all.reduce((bits, [value, shift]) => bits | (BigInt(value) << BigInt(shift)), 0n));
}
