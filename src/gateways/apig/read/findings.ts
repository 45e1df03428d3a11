import { defineFindings } from '../../../manifests/findings';

const error = (effect: string, fix: string) => ({ severity: 'error' as const, effect, fix });
const warning = (effect: string, fix: string) => ({ severity: 'warning' as const, effect, fix });
const info = (effect: string, fix: string) => ({ severity: 'info' as const, effect, fix });

export const FINDINGS = defineFindings({
  'apig-not-served': error(
    'No APIG instance serves the Ingress, so its requests get 404.',
    'Give it a class and a namespace that an instance watches, or try it as it is with --ingress-class.',
  ),
  'apig-other-class': info(
    'The Ingress is left to another controller.',
    'To see what APIG would do with it, pass its class to --ingress-class.',
  ),
  'apig-unbound-class': error(
    'The IngressClass hands its Ingresses to no instance.',
    'Name an ApigConfig in its parameters. If that is made elsewhere, declare it as external.',
  ),
  'apig-class-unset': warning(
    "Alibaba's pages disagree on whether such an instance serves class apig or nothing.",
    'Set ingress.local.ingressClass, and add an IngressClass that names the ApigConfig.',
  ),
  'apig-adoption': warning(
    'The adopted instance ends up with other settings than the ApigConfig suggests.',
    'Set override, and with override: true state every setting that the instance should keep.',
  ),
  'apig-lost-protection': error(
    'The gateway ignores a protection, and admits requests that it was meant to refuse.',
    'Write it in a form that APIG reads, or protect the route in another way.',
  ),
  'apig-snippet': error(
    'APIG never runs nginx snippets, so any header, denial or redirect in this one is lost.',
    'Restate it with annotations or a plugin, or waive this finding with a reason.',
  ),
  'apig-ignored-annotation': warning('APIG does nothing with this annotation.', 'Replace it, or remove it.'),
  'apig-nginx-tuning': info('The annotation tunes nginx, and means nothing to APIG.', 'Remove it.'),
  'apig-unknown-annotation': warning(
    'No gateway of this family reads this key.',
    'Correct its spelling or its prefix.',
  ),
  'apig-undocumented-annotation': warning(
    "It is simulated as open-source Higress reads it, but Alibaba's reference for APIG does not list it.",
    'Try it on a real instance, or use a documented annotation.',
  ),
  'apig-unreadable-value': warning('The gateway skips the value without a word.', 'Correct the value.'),
  'apig-unused-setting': warning(
    'The setting has no effect, because another is missing or outranks it.',
    'Add what it needs, or remove it.',
  ),
  'apig-scope-conflict': warning(
    'Ingresses disagree on a setting of a host or a Service, and only the oldest is heard.',
    'Write the same settings on every Ingress of that host or Service.',
  ),
  'apig-duplicate-route': error(
    'Only the older of the two rules is served. The other is dropped, with its annotations.',
    'Remove one of them, or mark one as a canary.',
  ),
  'apig-dropped-rule': error(
    'The rule has no backend that APIG can use, and is dropped.',
    'Name a Service and a port.',
  ),
  'apig-invalid-route': error(
    'Envoy refuses the configuration, so routes on this host stop being updated.',
    'Correct the value. Patterns are RE2, which has no look-around and no back-references.',
  ),
  'apig-shadowed-pattern': warning(
    'Any Prefix rule beats any pattern, so this rule gets no request.',
    'Make the Prefix rule a pattern too, with use-regex.',
  ),
  'apig-literal-path': warning(
    'The path looks like a pattern, but is compared as plain text.',
    'Add use-regex to this Ingress, or write a plain path.',
  ),
  'apig-root-hides-wider-host': warning(
    "Whether a wider host's paths are reached past this Prefix / depends on a setting of the gateway.",
    'Repeat those paths on this host if they should be served on it.',
  ),
  'apig-default-backend': warning(
    'No annotation of the Ingress reaches spec.defaultBackend, and for other hosts it may not be served at all.',
    'Write a rule for Prefix / instead.',
  ),
  'apig-rewrite-group': error(
    'The target names a group that the path does not capture.',
    'Add the group to the path, or move this path to an Ingress without the rewrite.',
  ),
  'apig-rewrite-surprise': warning(
    'The backend gets another path than ingress-nginx would send.',
    'Match PREFIX(/|$)(.*) and rewrite to /$2, with no nginx variables.',
  ),
  'apig-orphan-canary': error(
    'A canary with no stable rule of the same host, path and kind is dropped.',
    'Add the stable Ingress, and repeat its path, use-regex and conditions on the canary.',
  ),
  'apig-canary-weight': warning(
    'The canary gets another share than its weight says.',
    'Use a whole percentage. For 53 and 59, write 535 or 595 of 1000.',
  ),
  'apig-canary-value': warning(
    'The value is read as a pattern, so other values match too.',
    'Use canary-by-header-pattern, escaped and anchored.',
  ),
  'apig-canary-order': warning(
    'A request that meets both conditions goes to whichever canary was applied first.',
    'Make the conditions exclude each other, or apply the Ingresses in the order that you want.',
  ),
  'apig-hidden-burst': warning(
    'Five times the rate passes from rest, on each replica.',
    'Set route-limit-burst-multiplier, or use rate-limit, which counts for the whole instance.',
  ),
  'apig-ip-lists-overlap': warning(
    'A narrower IP list replaces a wider one, or may, and admits clients that the wider one refuses.',
    'Keep allow lists within the wider allow list, and repeat the wider deny list.',
  ),
  'apig-client-address': info(
    "IP lists test the connection's address, which is the proxy's if one stands in front.",
    'Behind a proxy, set XffTrustedNum in the console. Declare the value in use, even if it is 0.',
  ),
  'apig-cors-credentials': warning(
    "Every site may make requests with its visitors' cookies.",
    'List the origins, or set cors-allow-credentials to "false".',
  ),
  'apig-cors-preflight': warning(
    "A browser's preflight does not meet the route's conditions, so it is not answered.",
    'List OPTIONS among the methods, and route preflights without header conditions.',
  ),
  'apig-header-syntax': error(
    'Sources disagree on this form, and open-source Higress keeps the colon in the name.',
    'Write "Name value", with no colon.',
  ),
  'apig-no-https': error(
    'The host has no certificate, so its TLS handshakes fail.',
    'List the rule host itself under tls.hosts, with a secretName.',
  ),
  'apig-redirect-without-tls': warning(
    'Clients are sent to HTTPS, which this host does not serve. Behind a proxy that ends TLS, they loop.',
    'Give the host a certificate, or remove the redirect.',
  ),
  'apig-password-over-http': warning(
    'Basic authentication comes before the HTTPS redirect, so a browser sends the password in the clear.',
    'Add an Ingress for the same path with ssl-redirect, higress.io/exact-match-pseudo-header-scheme: http, ' +
      'no authentication and a backend that does not exist.',
  ),
  'apig-http-open': warning(
    'The route is also served over plain HTTP, with no redirect and no client certificate.',
    'Set ssl-redirect to "true", or to "false" if that is meant.',
  ),
});

export type FindingCode = keyof typeof FINDINGS;
