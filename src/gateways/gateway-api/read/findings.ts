import { defineFindings } from '../../../manifests/findings';

export const GATEWAY_API_FINDINGS = defineFindings({
  'missing-parent': {
    severity: 'error',
    effect: 'There is nothing to attach to, so the object is not served there.',
    fix: 'Add the Gateway, or correct its name and namespace. If it is made elsewhere, declare it as external.',
  },
  'route-not-attached': {
    severity: 'error',
    effect: 'No listener takes the route, so its requests get 404 or go to another route.',
    fix: "Make the parentRef, the route's kind and hostnames, and the listener's allowedRoutes agree.",
  },
  'hostname-outside-listeners': {
    severity: 'warning',
    effect: 'The route is attached, but this hostname fits none of its listeners, so it is not served.',
    fix: 'Add a listener for the hostname, or remove it from the route.',
  },
  'hostname-taken-by-listener': {
    severity: 'error',
    effect: 'Requests go to the most specific listener, and the route is not on that one.',
    fix: 'Attach the route to the listener that has its hostname.',
  },
  'listener-set-not-allowed': {
    severity: 'error',
    effect: 'The Gateway ignores the ListenerSet, and the routes that attach to it.',
    fix: "Admit its namespace in the Gateway's allowedListeners.",
  },
  'listener-conflict': {
    severity: 'error',
    effect: 'The listener serves nothing.',
    fix: 'Give it a port or a hostname of its own.',
  },
  'listener-protocol-unknown': {
    severity: 'error',
    effect: 'The listener serves nothing.',
    fix: 'Use HTTP, HTTPS, TLS, TCP or UDP, in capitals.',
  },
  'listener-kind-unsupported': {
    severity: 'warning',
    effect: 'No route of that kind can attach, and the listener reports ResolvedRefs: False.',
    fix: "List only kinds that fit the listener's protocol, or leave allowedRoutes.kinds out.",
  },
  'backend-certificate-unusable': {
    severity: 'error',
    effect: 'The Gateway has no certificate to show, so backends that ask for one refuse it.',
    fix: 'Refer to a Secret with a PEM certificate in tls.crt and its key in tls.key.',
  },
  'listener-certificate-unusable': {
    severity: 'error',
    effect: 'The listener serves nothing: TLS handshakes fail.',
    fix: 'Refer to a Secret with a PEM certificate in tls.crt and its key in tls.key.',
  },
  'ca-reference-unusable': {
    severity: 'error',
    effect: 'Certificates from this authority are refused, and with no usable authority every connection fails.',
    fix: 'Refer to a ConfigMap with a PEM certificate in ca.crt.',
  },
  'client-certificate-optional': {
    severity: 'warning',
    effect: 'Clients without a valid certificate are let in.',
    fix: 'Use AllowValidOnly, unless the backends check certificates themselves.',
  },
  'reference-not-granted': {
    severity: 'error',
    effect: 'The reference counts as broken: a backend answers 500, a mirror is dropped, a listener serves nothing.',
    fix: "Add a ReferenceGrant in the target's namespace.",
  },
  'backend-kind-unknown': {
    severity: 'error',
    effect: "The backend's share of requests gets 500.",
    fix: 'Refer to a Service.',
  },
  'rule-without-backend': {
    severity: 'error',
    effect: 'The rule still wins its requests, and answers 500.',
    fix: 'Give it a backend with a weight above 0, or a redirect.',
  },
  'default-weights': {
    severity: 'info',
    effect: 'A backend without a weight has weight 1, so with no weights a canary gets as much as the stable version.',
    fix: 'Give the backends weights that add up to 100.',
  },
  'extension-unresolved': {
    severity: 'error',
    effect: "The rule's requests get 500.",
    fix: "Add the object in the route's namespace, or correct the reference.",
  },
  'match-never-wins': {
    severity: 'warning',
    effect: 'Two rules have the same match, and age, name or order gives every request to one of them.',
    fix: 'Remove one, or make their matches differ.',
  },
  'match-pattern-invalid': {
    severity: 'error',
    effect: 'The gateway cannot compile the regular expression, and drops the match or the whole route.',
    fix: 'Write it in RE2 syntax, which has no look-around and no back-references.',
  },
  'wildcard-in-path': {
    severity: 'warning',
    effect: 'A * in an Exact or PathPrefix path is an ordinary character, so the paths that were meant do not match.',
    fix: 'Use PathPrefix without the *.',
  },
  'header-modified-twice': {
    severity: 'error',
    effect: 'A modifier may have one action for a header. Gateways refuse the route, or pick an order of their own.',
    fix: 'Keep one action for the header.',
  },
  'redirect-to-itself': {
    severity: 'error',
    effect: 'Clients are sent to the URL that they asked for, without end.',
    fix: "Attach a redirect to HTTPS to the HTTP listener alone, with the parentRef's sectionName.",
  },
  'cors-credentials-for-all': {
    severity: 'warning',
    effect: "Every site may call the route with a visitor's cookies, and read the answer.",
    fix: 'List the origins, or turn allowCredentials off.',
  },
  'cors-preflight-unrouted': {
    severity: 'warning',
    effect: 'A preflight is an OPTIONS request with no custom header, so it misses the rule and the call fails.',
    fix: 'Add a match for OPTIONS on the same path.',
  },
  'experimental-field': {
    severity: 'info',
    effect: 'A cluster with the standard Gateway API CRDs refuses or drops the field.',
    fix: "Install the experimental channel's CRDs.",
  },
});
