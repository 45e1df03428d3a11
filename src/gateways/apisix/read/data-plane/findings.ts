import { defineFindings } from '../../../../manifests/findings';

/** What goes wrong inside APISIX, whichever kind of object the configuration came from. */
export const DATA_PLANE_FINDINGS = defineFindings({
  'unknown-plugin': {
    severity: 'error',
    effect: 'APISIX refuses the resource, so it is not served.',
    fix: 'Correct the name. For a plugin of your own, or one that you have switched on, waive this finding.',
  },
  'invalid-plugin-config': {
    severity: 'error',
    effect: 'APISIX refuses the resource, so it is not served. In standalone mode it refuses every later change too.',
    fix: 'Correct the field.',
  },
  'unknown-plugin-field': {
    severity: 'warning',
    effect: 'APISIX ignores the field, and the plugin runs with its default.',
    fix: 'Correct the name, or remove the field.',
  },
  'invalid-route-vars': {
    severity: 'error',
    effect: 'APISIX refuses the route, so it is not served.',
    fix: 'Write each condition as [variable, operator, value].',
  },
  'unknown-variable': {
    severity: 'warning',
    effect: 'The variable is never set: a template gets empty text, and a limit counts by client address.',
    fix: 'Correct the name. Before a dot or a letter, write it as ${name}.',
  },
  'pattern-never-matches': {
    severity: 'error',
    effect: 'APISIX takes the pattern unchecked. It matches nothing, and its negation matches everything.',
    fix: 'Correct the regular expression.',
  },
  'replacement-without-group': {
    severity: 'warning',
    effect: 'The reference gives empty text, so part of the path or body is lost.',
    fix: "Count the pattern's groups, and refer to one of them.",
  },
  'apisix-route-tie': {
    severity: 'warning',
    effect: 'A request that fits both routes goes to whichever was loaded first. Conditions earn no precedence.',
    fix: 'Give the more specific route a higher priority.',
  },
  'path-taken-literally': {
    severity: 'warning',
    effect: 'The route takes other paths than it seems to.',
    fix: 'Write an exact path or a prefix with a final *, and put any pattern in a condition on the path.',
  },
  'host-with-port': {
    severity: 'warning',
    effect: "A request's host is compared without its port, so this one never matches.",
    fix: 'Remove the port.',
  },
  'any-consumer-admitted': {
    severity: 'warning',
    effect: 'Authentication only identifies callers: every consumer of the gateway, from any namespace, gets in.',
    fix: 'Add consumer-restriction with a whitelist.',
  },
  'restriction-without-auth': {
    severity: 'error',
    effect: 'No request has a consumer, so all are refused with 401.',
    fix: 'Add an authentication plugin, such as key-auth.',
  },
  'unknown-consumer-name': {
    severity: 'error',
    effect: 'The entry applies to nobody: a whitelist refuses that consumer, and a blacklist lets it in.',
    fix: "Write the consumer's name as namespace_name.",
  },
  'duplicate-credential': {
    severity: 'error',
    effect: 'A request with it is taken for either consumer, with its access and its quota.',
    fix: 'Give each consumer a credential of its own.',
  },
  'unusable-credential': {
    severity: 'error',
    effect: 'APISIX stores the credential, and refuses every request that presents it.',
    fix: 'Choose a password with no colon or space, or give the public key in PEM form.',
  },
  'jwt-expiry-unchecked': {
    severity: 'warning',
    effect: 'Only the listed claims are checked, so expired tokens are accepted.',
    fix: 'Add exp to claims_to_verify.',
  },
  'consumer-plugin-skipped': {
    severity: 'warning',
    effect: "The route's instance has run before the consumer is known, and the consumer's then does not.",
    fix: 'Keep the plugin on either the route or the consumer.',
  },
  'limit-answers-503': {
    severity: 'warning',
    effect: 'Clients and monitors take a refusal for an outage.',
    fix: 'Set rejected_code to 429.',
  },
  'limit-key-never-set': {
    severity: 'warning',
    effect: 'The limit counts by client address instead, or its rule never applies.',
    fix: 'Write a name without $ for key_type var, and a template with $ for var_combination and rules.',
  },
  'consumer-quota-by-address': {
    severity: 'warning',
    effect: 'The consumer gets the whole quota again from each of its addresses.',
    fix: 'Set key to consumer_name.',
  },
  'limit-group-mismatch': {
    severity: 'error',
    effect: 'APISIX refuses whichever config of the group it sees second, so that resource is not served.',
    fix: 'Give every use of the group the same config.',
  },
  'redirect-to-internal-port': {
    severity: 'warning',
    effect: "The Location names APISIX's own TLS port, which clients behind a Service or load balancer cannot reach.",
    fix: 'Redirect to the uri https://$host$request_uri when $scheme is http, or set https_port for the plugin.',
  },
  'real-ip-from-anyone': {
    severity: 'warning',
    effect: 'Any client can name its own address, and so get past address rules and limits.',
    fix: 'List your load balancers under trusted_addresses.',
  },
  'cors-preflight-not-routed': {
    severity: 'warning',
    effect: 'Preflights miss the route, so browsers refuse requests that work in curl.',
    fix: 'Add OPTIONS to its methods.',
  },
  'cors-origin-never-matches': {
    severity: 'warning',
    effect: 'Origins are compared as plain text, so this one is never allowed.',
    fix: 'Remove any path or space, and put wildcards in allow_origins_by_regex.',
  },
  'cors-credentials-for-any-origin': {
    severity: 'warning',
    effect: "Any web site can read responses with its visitors' cookies.",
    fix: 'List the origins.',
  },
  'cache-ttl-ignored': {
    severity: 'warning',
    effect: "The disk cache keeps a response for the backend's max-age, or else for 10 seconds.",
    fix: 'Use cache_strategy memory with cache_zone memory_cache, or have the backend send max-age.',
  },
});
