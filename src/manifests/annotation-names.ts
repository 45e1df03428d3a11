const ACCESS_RULE = /list-source-range$|^auth-(?!realm$|snippet$)|^(enable-global-auth|satisfy)$|^tls-min-/;
const LIMIT = /^limit-|-limit(-rp[sm])?$/;
const FIREWALL = /^(enable-modsecurity|enable-owasp-core-rules|modsecurity-transaction-id)$/;

/** Whether a route is less guarded without this annotation, named as ingress-nginx and its heirs name theirs. */
export function protects(name: string): boolean {
  return [ACCESS_RULE, LIMIT, FIREWALL].some((names) => names.test(name));
}
