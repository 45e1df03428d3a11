/** Annotations of ingress-nginx with which APIG does nothing, and says nothing. */
export interface IgnoredAnnotations {
  /** What is lost with them. A snippet can hold anything. */
  readonly loses: 'protection' | 'snippet' | 'behaviour' | 'tuning';
  readonly names: readonly string[];
  /** What follows, or what to use in their place. */
  readonly advice: string;
}

const words = (text: string) => text.trim().split(/\s+/);

export const IGNORED_ANNOTATIONS: readonly IgnoredAnnotations[] = [
  {
    loses: 'protection',
    names:
      words(`auth-url auth-signin auth-signin-redirect-param auth-method auth-response-headers auth-request-redirect
      auth-always-set-cookie auth-cache-key auth-cache-duration auth-keepalive auth-keepalive-share-vars
      auth-keepalive-requests auth-keepalive-timeout auth-proxy-set-headers enable-global-auth satisfy`),
    advice: 'External authentication needs a plugin.',
  },
  {
    loses: 'protection',
    names: words(`auth-tls-verify-client auth-tls-verify-depth auth-tls-match-cn auth-tls-error-page
      auth-tls-pass-certificate-to-upstream`),
    advice: '`auth-tls-secret` alone decides, and admits every certificate of its CA.',
  },
  {
    loses: 'protection',
    names: words(
      'limit-rps limit-rpm limit-connections limit-burst-multiplier limit-rate limit-rate-after limit-whitelist',
    ),
    advice: 'Use `rate-limit` or `concurrency-limit`, which count for each route, not each client.',
  },
  {
    loses: 'protection',
    names: words('enable-modsecurity enable-owasp-core-rules modsecurity-transaction-id'),
    advice: 'A web application firewall needs a plugin.',
  },
  { loses: 'protection', names: ['allowlist-source-range'], advice: 'Rename it to `whitelist-source-range`.' },
  {
    loses: 'snippet',
    names: words('configuration-snippet server-snippet stream-snippet auth-snippet modsecurity-snippet'),
    advice: 'Use header control, a redirect or a plugin.',
  },
  { loses: 'behaviour', names: ['ssl-ciphers'], advice: 'Rename it to `ssl-cipher`; until then the defaults apply.' },
  { loses: 'behaviour', names: ['proxy-body-size'], advice: 'No limit on the size of a body is enforced.' },
  {
    loses: 'behaviour',
    names: words('proxy-connect-timeout proxy-read-timeout proxy-send-timeout'),
    advice: 'Use `timeout`, which is a total and not an idle time.',
  },
  {
    loses: 'behaviour',
    names: words('mirror-target mirror-host mirror-request-body'),
    advice: 'Use `mirror-target-service`.',
  },
  {
    loses: 'behaviour',
    names: words('custom-headers x-forwarded-prefix connection-proxy-header'),
    advice: 'Use header control.',
  },
  {
    loses: 'behaviour',
    names: words(`session-cookie-secure session-cookie-samesite session-cookie-domain session-cookie-change-on-failure
      session-cookie-conditional-samesite-none affinity-canary-behavior upstream-hash-by-subset
      upstream-hash-by-subset-size`),
    advice: 'The affinity cookie has only a name, a path and a lifetime, and pins no client to a canary or a subset.',
  },
  {
    loses: 'behaviour',
    names: words('proxy-ssl-verify proxy-ssl-verify-depth'),
    advice: "The backend's certificate is not verified.",
  },
  {
    loses: 'behaviour',
    names: words(`proxy-cookie-domain proxy-cookie-path proxy-redirect-from proxy-redirect-to ssl-passthrough
      from-to-www-redirect temporal-redirect-code service-upstream preserve-trailing-slash`),
    advice: 'There is no equivalent.',
  },
  {
    loses: 'tuning',
    names: words('enable-access-log enable-rewrite-log enable-opentelemetry opentelemetry-trust-incoming-span'),
    advice: 'Logging and tracing are set for the whole instance, in its ApigConfig.',
  },
  {
    loses: 'tuning',
    names: words(`client-body-buffer-size proxy-buffering proxy-buffers-number proxy-buffer-size proxy-busy-buffers-size
      proxy-max-temp-file-size proxy-request-buffering proxy-http-version ssl-prefer-server-ciphers proxy-ssl-protocols
      proxy-ssl-ciphers http2-push-preload`),
    advice: 'It tunes nginx, and can be removed.',
  },
];
