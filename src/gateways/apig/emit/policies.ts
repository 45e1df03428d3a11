import { HostIntent, RouteIntent } from '../../../constructs/intent';
import { originOf } from '../../../constructs/redirect';
import { ANNOTATIONS } from '../resources/annotations';
import { Draft, isOlder } from './draft';
import { hostIpRule } from './hosts';
import { narrowed } from './ip-rules';
import { writeLimits } from './limits';
import { routeOptions } from './options';
import { writeRewrite } from './paths';

/** All that a route does and that its canaries inherit. */
export function writePolicies(draft: Draft, route: RouteIntent, host: HostIntent | undefined): void {
  writeAdmission(draft, route, host);
  writeLimits(draft, route, Boolean(host?.tls) && !redirectsHttp(route, host));
  writeRewrite(draft, route);
  writeCalling(draft, route);
  writeOtherBackends(draft, route);
  draft.write('replaceHost', { 'upstream-vhost': route.replaceHost });
}

/** What decides whether a request may reach the backend at all. */
export function writeAdmission(draft: Draft, route: RouteIntent, host: HostIntent | undefined): void {
  writeCors(draft, route);
  writeAuthentication(draft, route, host);
  writeIpRule(draft, route, host);
  writeRedirects(draft, route, host);
}

/** Whether plain HTTP on this route is sent to HTTPS. */
export function redirectsHttp(route: RouteIntent, host: HostIntent | undefined): boolean {
  return Boolean(host?.tls && (host.tls.redirectHttp || routeOptions(route).redirectHttp));
}

/** APIG asks for a password before it redirects, so a browser would send it in the clear. */
export function needsEarlyRedirect(route: RouteIntent): boolean {
  return route.authentication?.kind === 'basic' && !routeOptions(route).passwordOverHttp;
}

function writeAuthentication(draft: Draft, route: RouteIntent, host: HostIntent | undefined): void {
  const { authentication } = route;
  const { secretEntryPerUser } = routeOptions(route);
  if (needsEarlyRedirect(route) && redirectsHttp(route, host) && !draft.instance.undocumentedAnnotations) {
    draft.refuse(
      'authentication',
      'it asks for the password before it redirects to HTTPS, and no documented annotation prevents that',
      'set undocumentedAnnotations: true on the gateway, which adds a redirect that comes first; ' +
        'or accept it with extensions: [new ApigRouteExtension({ passwordOverHttp: true })]',
    );
  }
  if (authentication?.kind === 'basic') {
    draft.write('authentication', {
      'auth-type': 'basic',
      'auth-secret': draft.refer(authentication.secret),
      'auth-secret-type': secretEntryPerUser ? 'auth-map' : undefined,
      'auth-realm': authentication.realm,
    });
  } else if (authentication) {
    draft.refuse('authentication', 'an Ingress knows no consumers', 'use Authentication.basic, or another gateway');
  } else if (secretEntryPerUser) {
    draft.refuse('secretEntryPerUser', 'the route has no authentication', 'add Authentication.basic');
  }
}

function writeIpRule(draft: Draft, { ipRule }: RouteIntent, host: HostIntent | undefined): void {
  if (!ipRule) return;
  const { action, ranges } = narrowed(draft, ipRule, hostIpRule(draft, host));
  const list = ranges.join(',');
  if (action === 'allow') return draft.write('ipRule', { 'whitelist-source-range': list });
  // Every version reads the first name. The second outranks it, so it is written too where it is known to be read.
  const { gatewayVersion } = draft.instance;
  const readsDenylist = gatewayVersion && !isOlder(gatewayVersion, ANNOTATIONS['denylist-source-range'].since!);
  draft.write('ipRule', { 'blacklist-source-range': list, 'denylist-source-range': readsDenylist ? list : undefined });
}

function writeRedirects(draft: Draft, route: RouteIntent, host: HostIntent | undefined): void {
  const { redirect } = route;
  if (redirect) {
    // The controller decodes the URL's path once.
    const url = originOf(redirect) + (redirect.path ?? '').replaceAll('%', '%25');
    const permanent = { 'permanent-redirect': url, 'permanent-redirect-code': redirect.status };
    draft.write('redirect', redirect.status === 302 ? { 'temporal-redirect': url } : permanent);
  } else if (host?.tls?.redirectHttp) {
    draft.write('redirectHttp', { 'ssl-redirect': true });
  } else if (routeOptions(route).redirectHttp) {
    if (!host?.tls) draft.refuse('redirectHttp', 'its host has no certificate', 'give it one with addHost');
    draft.write('redirectHttp', { 'force-ssl-redirect': true });
  }
}

function writeCors(draft: Draft, { cors, redirect }: RouteIntent): void {
  if (!cors) return;
  if (redirect) draft.refuse('cors', 'a redirect gets no CORS headers', 'remove it');
  if (cors.credentials && cors.origins.some((origin) => origin.startsWith('https://*'))) {
    const why = 'a wildcard origin matches under any scheme, so pages on plain HTTP could use the credentials';
    draft.refuse('cors.credentials', why, 'list the origins in full');
  }
  draft.write('cors', {
    'enable-cors': true,
    'cors-allow-origin': cors.origins.join(','),
    'cors-allow-methods': cors.methods.join(','),
    'cors-allow-headers': cors.headers.join(','),
    'cors-expose-headers': cors.exposeHeaders.join(',') || undefined,
    'cors-allow-credentials': cors.credentials,
    'cors-max-age': cors.maxAgeSeconds,
  });
}

function writeCalling(draft: Draft, { timeout, retries }: RouteIntent): void {
  const seconds = (prop: string, ms: number | undefined) => {
    if (ms !== undefined && ms % 1000 !== 0) draft.refuse(prop, 'it counts only whole seconds', 'round it');
    return ms === undefined ? Infinity : Math.ceil(ms / 1000);
  };
  const total = seconds('timeout', timeout?.ms);
  const attempt = seconds('retries.attemptTimeout', retries?.attemptTimeoutMs);
  // With retries off, the gateway drops the timeout of the one attempt too.
  const deadline = retries?.count === 0 ? Math.min(total, attempt) : total;
  if (deadline < Infinity) draft.write('timeout', { timeout: deadline });
  if (!retries) return;
  if (retries.count === 0) return draft.write('retries', { 'proxy-next-upstream': 'off' });

  const statuses = retries.statuses.map((status) => `http_${status}`);
  const conditions = ['error', 'timeout', ...statuses, ...(retries.nonIdempotent ? ['non_idempotent'] : [])];
  draft.write('retries', {
    'proxy-next-upstream': conditions.join(','),
    'proxy-next-upstream-tries': retries.count,
    'proxy-next-upstream-timeout': attempt < total ? attempt : undefined,
  });
}

function writeOtherBackends(draft: Draft, route: RouteIntent): void {
  const { mirror, namespace, backends } = route;
  if (mirror?.backend.target.kind === 'service') {
    draft.write('mirror', {
      'mirror-target-service': `${draft.refer(mirror.backend.target)}:${mirror.backend.target.port}`,
      'mirror-percentage': mirror.percent < 100 ? mirror.percent : undefined,
    });
  }
  const { fallback } = routeOptions(route);
  const target = fallback?.backend._bind(namespace).target;
  if (target?.kind !== 'service') return;
  if (backends.length !== 1)
    draft.refuse('fallback', 'it stands in for a single backend only', 'give the route one backend');
  draft.write('fallback', {
    'default-backend': draft.refer(target),
    'custom-http-errors': fallback!.statuses?.join(',') || undefined,
  });
}

/** A canary inherits none of these, so each of a route's Ingresses gets them. */
export function writeHeaderEdits(draft: Draft, route: RouteIntent): void {
  // One pair of quotes is stripped from a name or a value, and a lone % starts a variable.
  const quoted = (text: string) => (/^["']/.test(text) ? `"${text}"` : text);
  const lines = (pairs: readonly (readonly [string, string])[]) =>
    pairs.map(([name, value]) => `${quoted(name)} ${quoted(value.replaceAll('%', '%%'))}`).join('\n') || undefined;

  for (const side of ['request', 'response'] as const) {
    const edits = route[`${side}Headers`];
    if (!edits) continue;
    draft.write(`${side}Headers`, {
      [`${side}-header-control-update`]: lines(edits.set),
      [`${side}-header-control-add`]: lines(edits.add),
      [`${side}-header-control-remove`]: edits.remove.join(',') || undefined,
    });
  }
}
