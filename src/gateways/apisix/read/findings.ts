import { defineFindings } from '../../../manifests/findings';

/** What goes wrong between the manifests and APISIX's configuration. */
export const CONTROLLER_FINDINGS = defineFindings({
  // Wiring
  'apisix-class-unknown': {
    severity: 'error',
    effect: 'No IngressClass leads the object to a gateway. It is ignored, and gets no status.',
    fix: "Name an IngressClass of APISIX's controller. If it is made elsewhere, declare it as external.",
  },
  'apisix-class-assumed': {
    severity: 'warning',
    effect: "The object is served only if APISIX's IngressClass is the cluster's default, which is assumed here.",
    fix: 'Write spec.ingressClassName.',
  },
  'apisix-other-class': {
    severity: 'info',
    effect: "The Ingress is taken to be another controller's, and was not checked against APISIX.",
    fix: "To see what APISIX would do with it, treat its class as APISIX's.",
  },
  'controller-name-misspelt': {
    severity: 'error',
    effect: "APISIX's controller ignores the class, and everything that uses it.",
    fix: 'Write the name to the letter.',
  },
  'gateway-proxy-missing': {
    severity: 'error',
    effect: 'Nothing of this class or Gateway is served, even where its routes report Accepted.',
    fix: 'Refer to a GatewayProxy in the right namespace. If it is made elsewhere, declare it as external.',
  },
  'admin-api-unreachable': {
    severity: 'error',
    effect: 'The controller cannot write to APISIX, so nothing is served.',
    fix: "Correct the GatewayProxy's controlPlane.",
  },
  'admin-tls-unverified': {
    severity: 'warning',
    effect: 'Whoever can answer at that address gets the admin key, and every credential of the gateway.',
    fix: 'Set tlsVerify: true.',
  },
  'placeholder-left-in': {
    severity: 'warning',
    effect: 'Nothing in the cluster fills it in, so the controller uses the text as it is.',
    fix: 'Substitute the value before the manifest is applied.',
  },
  'listener-set-not-read': {
    severity: 'error',
    effect: 'Its certificates and the routes that attach to it are not served.',
    fix: 'Move the listeners into the Gateway.',
  },
  'consumer-gateway-unknown': {
    severity: 'error',
    effect: 'The Consumer is ignored, so its credentials are refused.',
    fix: "Refer to a Gateway of APISIX's controller.",
  },

  // The whole gateway
  'sync-refused': {
    severity: 'error',
    effect: "The whole gateway's sync is refused: no change by any team, and no endpoint update, gets through.",
    fix: 'Correct the field before it is applied.',
  },
  'duration-undecodable': {
    severity: 'error',
    effect: 'The API server takes it, but the controller can then decode no object of this kind, from any team.',
    fix: 'Write whole seconds, such as "5s".',
  },
  'generated-name-clash': {
    severity: 'error',
    effect: 'APISIX names leave the kind out, so one object overwrites the other or the sync fails.',
    fix: 'Rename one of the objects.',
  },
  'global-plugin-clash': {
    severity: 'error',
    effect: 'One of the two settings wins, whole, and which one can change.',
    fix: 'Configure each global plugin in one place.',
  },
  'global-plugin-off': {
    severity: 'error',
    effect: "A GatewayProxy's plugin is off unless it says otherwise, so it protects nothing.",
    fix: 'Write enabled: true, or enabled: false if it is meant to be off.',
  },

  // One object or resource
  'resource-refused': {
    severity: 'error',
    effect: 'APISIX refuses the resource, so it is not served. In standalone mode it refuses every later change too.',
    fix: 'Correct the field.',
  },
  'apisix-route-invalid': {
    severity: 'error',
    effect: 'None of the ApisixRoute is served, its good rules included.',
    fix: 'Correct the field.',
  },
  'lost-with-backend': {
    severity: 'error',
    effect: 'One backend that cannot be resolved takes the whole object with it, its good rules included.',
    fix: 'Correct the backend, or move it to an object of its own.',
  },
  'secret-unusable': {
    severity: 'error',
    effect: 'What needs the Secret is not served.',
    fix: 'Give the Secret the entries that the controller reads.',
  },
  'credential-missing': {
    severity: 'error',
    effect: 'The consumer is not created, so its requests are refused.',
    fix: 'Give the method a value or a secretRef.',
  },
  'credential-secret-not-granted': {
    severity: 'error',
    effect: 'This credential is dropped, and so is every later one that uses a Secret.',
    fix: "Add a ReferenceGrant in the Secret's namespace, from apisix.apache.org Consumer to Secret.",
  },
  'credential-ends-in-newline': {
    severity: 'warning',
    effect: 'The line break is part of the credential, so clients that leave it out are refused.',
    fix: 'Write the Secret without it, as with `echo -n`.',
  },

  // Plugins
  'plugin-config-missing': {
    severity: 'error',
    effect: 'An ApisixRoute or an Ingress is not served at all. A Gateway API route is served without the plugins.',
    fix: 'Add the object or correct the reference. If it is made elsewhere, declare it as external.',
  },
  'plugin-config-foreign': {
    severity: 'error',
    effect: 'An ApisixRoute is not served at all. An Ingress is served without the plugins.',
    fix: "Remove the ApisixPluginConfig's ingressClassName, or name the route's class.",
  },
  'plugin-config-not-a-map': {
    severity: 'error',
    effect: 'An object of a v2 kind is not served at all. Others are served without the plugin.',
    fix: "Write config as a map of the plugin's settings, not as text or a list.",
  },
  'plugin-secret-not-merged': {
    severity: 'error',
    effect: "The plugin runs without the Secret's values.",
    fix: "Put the ApisixPluginConfig and its Secret in the route's namespace.",
  },
  'plugin-replaced': {
    severity: 'error',
    effect: 'Plugins combine by name, whole, so the earlier settings are lost.',
    fix: 'Put all the settings of the plugin in one entry.',
  },
  'filter-after-plugin-config': {
    severity: 'error',
    effect: "The controller's translation crashes, and the route is not served.",
    fix: "Put the filter's settings into the PluginConfig's plugin, and remove the filter.",
  },
  'auth-type-unknown': {
    severity: 'error',
    effect: 'An Ingress is left open. An ApisixRoute asks for Basic authentication instead.',
    fix: 'Use one of the camel-case names, such as keyAuth.',
  },

  // Backends
  'upstream-unresolved': {
    severity: 'error',
    effect: 'The backend is dropped or has no node. Other backends get its traffic, or it is answered with 503.',
    fix: 'Correct the backend, or the ApisixUpstream that it uses.',
  },
  'backend-not-read': {
    severity: 'error',
    effect: 'Its requests get 404, or go to another route.',
    fix: 'Lead a path to a Service. The prefix / with no host does what a defaultBackend does.',
  },
  'backend-filter-ignored': {
    severity: 'warning',
    effect: "Requests reach the backend without the filters' changes.",
    fix: 'Move the filters to the rule, with one rule for each backend that needs its own.',
  },
  'upstream-settings-not-read': {
    severity: 'warning',
    effect: 'The backend is called with the default scheme, timeouts and retries.',
    fix: 'Use an ApisixUpstream for an ApisixRoute, and a BackendTrafficPolicy for every other kind of route.',
  },
  'subset-not-applied': {
    severity: 'error',
    effect: 'Requests go to other pods than those of the subset.',
    fix: 'Define the subset in the ApisixUpstream named as the Service, and give each subset its own ApisixRoute.',
  },
  'scheme-overridden': {
    severity: 'warning',
    effect: 'APISIX speaks plain HTTP to a backend that expects TLS or gRPC.',
    fix: 'State the scheme in the ApisixUpstream or BackendTrafficPolicy.',
  },
  'port-settings-reset': {
    severity: 'warning',
    effect: 'For this port the setting goes back to its default.',
    fix: 'Repeat it in the portLevelSettings entry.',
  },
  'timeout-not-as-written': {
    severity: 'warning',
    effect: 'APISIX gets whole seconds, and waits for another time than the one written.',
    fix: "Write whole seconds. An ApisixUpstream's probe timeout is an integer of nanoseconds.",
  },
  'even-split-by-default': {
    severity: 'warning',
    effect: 'A backend without a weight has weight 100, so with none a canary gets as much as the stable version.',
    fix: 'Give every backend of the rule a weight.',
  },
  'weights-shifted': {
    severity: 'warning',
    effect: 'When a backend has no ready pod, those after it take the weights of their neighbours.',
    fix: 'Split between two backends only, or use an ApisixRoute.',
  },

  // Policies
  'policy-not-attached': {
    severity: 'error',
    effect: "The target is served without the policy's conditions, plugins or settings.",
    fix: 'Correct the target reference.',
  },
  'policies-conflict': {
    severity: 'error',
    effect: 'Some or all of the policies are dropped, and the target is served without them.',
    fix: 'Merge them into one.',
  },
  'policy-condition-dropped': {
    severity: 'error',
    effect: 'The condition is left out, so the route matches more requests than it should.',
    fix: 'Write it as a list of strings and lists, with numbers and booleans in quotes.',
  },
  'policy-lowers-priority': {
    severity: 'warning',
    effect: "A policy's priority replaces the far larger one that an HTTPRoute has by itself, so the route loses.",
    fix: 'Give the policy a higher priority than the one shown, or give the other route a policy too.',
  },

  // Ingress annotations
  'apisix-protection-lost': {
    severity: 'error',
    effect: 'APISIX does not act on the annotation, so the route is served without this protection.',
    fix: "Use APISIX's own annotation or plugin, and remove this one.",
  },
  'apisix-annotation-ignored': {
    severity: 'warning',
    effect: 'APISIX does not act on the annotation.',
    fix: "Correct it, use APISIX's own annotation or plugin, or remove it.",
  },
  'apisix-http-open': {
    severity: 'warning',
    effect: 'The route is also served over plain HTTP, with no redirect.',
    fix: 'Set k8s.apisix.apache.org/http-to-https to "true", or to "false" if that is meant.',
  },
  'rewrite-target-for-all': {
    severity: 'warning',
    effect: 'rewrite-target replaces the whole path, so pages and their assets reach the backend as one.',
    fix: 'To keep the rest of the path, use rewrite-target-regex with rewrite-target-regex-template.',
  },
  'rewrite-target-with-group': {
    severity: 'error',
    effect: 'rewrite-target has no capture groups, so every request reaches the backend with the same path.',
    fix: 'Use rewrite-target-regex with rewrite-target-regex-template.',
  },

  // Matching and TLS
  'path-narrower-than-it-looks': {
    severity: 'warning',
    effect: 'Requests that other gateways would send here get 404, or go to another route.',
    fix: 'Use a prefix without a trailing slash, or use-regex for a pattern.',
  },
  'path-pattern-unanchored': {
    severity: 'warning',
    effect: 'APISIX searches for the pattern anywhere in the path, so the rule takes more requests than it seems to.',
    fix: 'Start it with ^, and end it with $ unless it is a prefix.',
  },
  'star-in-standard-path': {
    severity: 'warning',
    effect: 'The standard takes the * as an ordinary character and APISIX as a wildcard, so the route is not portable.',
    fix: 'Use PathPrefix without the *.',
  },
  'header-value-expanded': {
    severity: 'warning',
    effect: 'APISIX reads $name as a variable, and sends its value, or nothing, in its place.',
    fix: 'Keep $ out of the value, unless a variable is meant.',
  },
  'https-route-on-http': {
    severity: 'warning',
    effect: "APISIX's listeners do not isolate, so the route answers over plain HTTP too.",
    fix: 'Add the redirect plugin in a PluginConfig, or keep the HTTP port closed.',
  },
  'prefix-rewrite-broken': {
    severity: 'error',
    effect: 'The backend gets the wrong path.',
    fix: 'Write the prefix and its replacement without a trailing slash, or use proxy-rewrite in a PluginConfig.',
  },
  'apisix-redirect-loop': {
    severity: 'error',
    effect: "APISIX ignores a redirect's path, and serves each route on HTTP and HTTPS alike, so clients loop.",
    fix: 'Use the redirect plugin in a PluginConfig, or limit the rule to the scheme http with an HTTPRoutePolicy.',
  },
  'stream-routes-contend': {
    severity: 'error',
    effect: 'Which of the routes gets a connection is arbitrary.',
    fix: 'Use ApisixRoute stream rules with a port each, and one TLSRoute for each hostname.',
  },
  'mutual-tls-bypassed': {
    severity: 'error',
    effect: 'Clients can reach the routes without a certificate.',
    fix: 'Redirect or refuse plain HTTP for the host, and give it one certificate.',
  },
  'authority-hidden-by-leaf': {
    severity: 'warning',
    effect: 'Clients with a certificate from the authority in ca.crt may be refused.',
    fix: 'Put the authority in a Secret of its own.',
  },
  'apisix-field-ignored': {
    severity: 'warning',
    effect: "APISIX's controller accepts the field and does nothing with it.",
    fix: 'Remove it, or say the same with a plugin or policy.',
  },
});
