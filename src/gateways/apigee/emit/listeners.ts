import { HostIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { compareText } from '../../../proxy/collections';
import { coversHost } from '../../../proxy/host-index';

/** The one plain listener. GKE does not isolate listeners, so more of them would keep no route apart. */
export const HTTP_LISTENER = 'http';

export function httpsListenerName(host: string): string {
  return host === '*' ? 'https' : host.startsWith('*') ? `https-under${host.slice(1)}` : `https.${host}`;
}

/** The hosts that have a certificate, and so a listener. */
export function securedHosts({ hosts }: Intents): HostIntent[] {
  return hosts.filter(({ tls }) => tls).sort((a, b) => compareText(a.host, b.host));
}

export function redirectedHosts(intents: Intents): string[] {
  return securedHosts(intents).flatMap(({ host, tls }) => (tls!.redirectHttp ? host : []));
}

export function isRedirected(intents: Intents, host: string): boolean {
  return intents.hostOf(host)?.tls?.redirectHttp ?? false;
}

export function overlaps(host: string, other: string): boolean {
  return coversHost(host, other) || coversHost(other, host);
}
