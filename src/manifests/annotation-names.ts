const ACCESS_RULE = /list-source-range$|^auth-(?!realm$|snippet$)|^(enable-global-auth|satisfy)$|^tls-min-/;
const LIMIT = /^limit-|-limit(-rp[sm])?$/;
const FIREWALL = /^(enable-modsecurity|enable-owasp-core-rules|modsecurity-transaction-id)$/;
const GUARD_ELSEWHERE =
  /auth|(allow|block|deny|white|black)-?list|csrf|jwt|inbound-cidrs|^(router\.middlewares|plugins)$/;
const CONTROLLER_PREFIX = /(^|\.)ingress\.kubernetes\.io$|^(nginx\.(org|com)|higress\.io|konghq\.com|haproxy\.org)$/;

/** Values with which an annotation asks for no protection. */
export const SWITCHED_OFF = /^(false|off|0|)$/;

/** Whether annotations of this domain are those of some Ingress controller. */
export function isControllerPrefix(prefix: string): boolean {
  return CONTROLLER_PREFIX.test(prefix);
}

/** Whether a route is less guarded without this annotation, named as ingress-nginx and its heirs name theirs. */
export function protects(name: string): boolean {
  return [ACCESS_RULE, LIMIT, FIREWALL].some((names) => names.test(name));
}

/** The same as `protects`, for the names of Traefik, Kong, HAProxy and the like, which we know only by their sound. */
export function soundsProtective(name: string): boolean {
  return GUARD_ELSEWHERE.test(name) && !name.endsWith('-realm');
}
