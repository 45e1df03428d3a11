/** What a client sends with HTTP Basic authentication. */
export interface BasicCredentials {
  /** The scheme word as it was sent, since some gateways insist on its case. */
  readonly scheme: string;
  readonly username: string;
  readonly password: string;
}

const BASIC_HEADER = /^(basic)\s+([a-z0-9+/]+={0,2})\s*$/i;

/** Reads an Authorization header. The password is all that follows the first colon. */
export function parseBasic(header: string | undefined): BasicCredentials | undefined {
  const [, scheme, encoded = ''] = BASIC_HEADER.exec(header ?? '') ?? [];
  const decoded = Buffer.from(encoded, 'base64').toString();
  const colon = decoded.indexOf(':');
  return colon < 0 ? undefined : { scheme, username: decoded.slice(0, colon), password: decoded.slice(colon + 1) };
}

/** The value of an Authorization header. */
export function basicHeader(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}
