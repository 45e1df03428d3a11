import type { HttpRequest } from './messages';
import type { Probe } from './probe';

/** What an allowed origin is told. A list may be the single item `*`. */
export interface CorsGrant {
  readonly methods: readonly string[];
  readonly headers: readonly string[];
  readonly exposedHeaders: readonly string[];
  readonly credentials: boolean;
  readonly maxAgeSeconds?: number;
}

const FOREIGN_ORIGIN = 'https://foreign.invalid';

export function isPreflight({ method, headers }: HttpRequest): boolean {
  return method === 'OPTIONS' && Boolean(headers.first('origin') && headers.first('access-control-request-method'));
}

/** For the response to an ordinary request from an allowed origin, which is echoed. */
export function corsHeaders(grant: CorsGrant, origin: string): Record<string, string> {
  return withoutBlanks({
    'access-control-allow-origin': origin,
    'access-control-allow-credentials': grant.credentials ? 'true' : undefined,
    'access-control-expose-headers': grant.exposedHeaders.join(','),
  });
}

/** For the answer to a preflight from an allowed origin. A `*` is answered with what was asked for. */
export function preflightHeaders(grant: CorsGrant, { headers }: HttpRequest): Record<string, string> {
  const allowed = (list: readonly string[], asked: string) =>
    list.includes('*') ? headers.joined(asked) : list.join(',');
  return withoutBlanks({
    ...corsHeaders(grant, headers.first('origin')!),
    'access-control-allow-methods': allowed(grant.methods, 'access-control-request-method'),
    'access-control-allow-headers': allowed(grant.headers, 'access-control-request-headers'),
    'access-control-max-age': grant.maxAgeSeconds?.toString(),
  });
}

/** An ordinary request and a preflight from each origin, with any `*` filled in, and from a foreign one. */
export function corsProbes(origins: readonly string[]): Probe[] {
  const samples = origins.filter((origin) => origin !== '*').map((origin) => origin.replaceAll('*', 'any'));
  return [...samples, FOREIGN_ORIGIN].flatMap((origin): Probe[] => [
    { headers: { origin } },
    { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'GET' } },
  ]);
}

function withoutBlanks(headers: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).filter((entry): entry is [string, string] => Boolean(entry[1])));
}
