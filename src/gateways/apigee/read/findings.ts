import { defineFindings } from '../../../manifests/findings';

export const APIGEE_FINDINGS = defineFindings({
  'apigee-unverified-spelling': {
    severity: 'warning',
    effect: "The simulator reads it, but Google's samples spell it otherwise, so a cluster may refuse or drop it.",
    fix: 'Use the spelling of the samples.',
  },
  'apigee-missing-field': {
    severity: 'warning',
    effect: 'Google calls the field required and every sample has it, so a cluster may refuse the object.',
    fix: 'Add the field.',
  },
  'apigee-unknown-kind': {
    severity: 'error',
    effect: 'The operator has no such kind, so the object is refused.',
    fix: 'Correct the kind. Letter case matters.',
  },
  'apigee-unresolved-ref': {
    severity: 'error',
    effect: 'The object that holds the reference has no effect, so what it should protect is open or locked.',
    fix: "Correct the kind, name or namespace. Without a namespace, a reference stays in its holder's.",
  },
  'apigee-unused-object': {
    severity: 'error',
    effect: 'No request ever meets it.',
    fix: 'List a policy in a template, bind a template, call a backend service from an extension; or remove it.',
  },
  'apigee-conflict': {
    severity: 'error',
    effect: 'A Gateway takes one extension, and an extension policy one template. Which one wins is not known.',
    fix: 'Keep one, and tell routes apart with conditions.',
  },
  'apigee-invalid-extension': {
    severity: 'error',
    effect: 'The extension is not installed, so Apigee may never see the traffic.',
    fix: 'Correct the setting, or use a managed GKE class.',
  },
  'apigee-over-limit': {
    severity: 'error',
    effect: 'Apigee refuses what is past the limit.',
    fix: 'Use fewer.',
  },
  'apigee-keys-not-checked': {
    severity: 'error',
    effect: 'The product protects nothing: requests pass with no key, and no quota is counted.',
    fix: 'Set defaultSecurityEnabled to true and send Apigee the request headers, or remove the product.',
  },
  'apigee-fails-open': {
    severity: 'warning',
    effect: 'While Apigee is out of reach or slow, requests reach the backends with no key.',
    fix: 'Set failOpen to false.',
  },
  'apigee-route-locked': {
    severity: 'warning',
    effect: 'Key checks cover the whole Gateway, so every request for this route is refused.',
    fix: 'Add an operation for its path, or move the route to another Gateway.',
  },
  'apigee-empty-product': {
    severity: 'error',
    effect: 'In Apigee a product with no operation opens every path.',
    fix: 'Add an APIOperationSet that refers to the product.',
  },
  'apigee-operation-never-matches': {
    severity: 'error',
    effect: 'Keys are refused on the operation.',
    fix: 'Start the path with a slash, leave out the query, and write methods in upper case.',
  },
  'apigee-rule-violation': {
    severity: 'error',
    effect: 'The template is not deployed, so none of its policies run.',
    fix: 'Change the template, or ask the owner of the rule.',
  },
  'apigee-invalid-condition': {
    severity: 'error',
    effect: 'The template is not deployed.',
    fix: 'Correct the condition.',
  },
  'apigee-ambiguous-condition': {
    severity: 'warning',
    effect: 'The condition may not mean what it seems to.',
    fix: 'Put text in double quotes, and parentheses wherever "and" meets "or".',
  },
  'apigee-flow-never-runs': {
    severity: 'error',
    effect: 'Its policies have no effect.',
    fix: 'Name it preflow or postflow, give earlier flows conditions, or add the event to supportedEvents.',
  },
  'apigee-body-not-sent': {
    severity: 'error',
    effect: 'The policy works on a body that Apigee is not shown.',
    fix: 'List the body event, with the header events, in supportedEvents.',
  },
  'apigee-invalid-policy': {
    severity: 'error',
    effect: 'The policy is not deployed, or fails on every request.',
    fix: 'Correct the setting.',
  },
  'apigee-missing-service-account': {
    severity: 'error',
    effect: 'A template that makes Google tokens is not deployed without one.',
    fix: 'Set serviceAccount on the ApigeeGatewayPolicy.',
  },
  'apigee-protected-header': {
    severity: 'warning',
    effect: 'The load balancer lets no extension change this header: the edit is dropped, or the request fails.',
    fix: "Use another header, or the route's own filters.",
  },
  'apigee-rate-smoothing': {
    severity: 'warning',
    effect: 'Each replica admits evenly spaced requests only, and Google supports this on Apigee hybrid alone.',
    fix: 'Set useEffectiveCount to true.',
  },
  'apigee-newer-javascript': {
    severity: 'warning',
    effect: "The script runs in the simulator, but Apigee's Rhino may refuse it.",
    fix: 'Write ES5.',
  },
  'apigee-strict-headers': {
    severity: 'warning',
    effect: 'The headers that the load balancer adds are refused too, unless the document lists them.',
    fix: 'Leave allowUnspecifiedParameters.header at true.',
  },
  'apigee-cache-one-sided': {
    severity: 'warning',
    effect: 'Nothing is ever answered from the cache.',
    fix: 'List the policy in a request flow and in a response flow.',
  },
  'apigee-cache-key-without-path': {
    severity: 'warning',
    effect: "A request for one path is answered with another path's response.",
    fix: 'Add request.uri to the fragments of the key.',
  },
  'apigee-callout-outlasts-extension': {
    severity: 'warning',
    effect: "With failOpen, a slow callout lets the request through unchecked before the policy's fault is raised.",
    fix: "Give the callout a timeout below the extension's.",
  },
  'gke-unsupported-feature': {
    severity: 'error',
    effect: 'The GKE class does not support it, so the route or listener is refused or does something else.',
    fix: 'Remove it, or use a class that supports it.',
  },
  'gke-unknown-class': {
    severity: 'error',
    effect: 'GKE makes no load balancer for the Gateway.',
    fix: 'Use one of the classes that GKE installs.',
  },
  'gke-readiness-probe-ignored': {
    severity: 'warning',
    effect: 'The load balancer checks GET / and wants 200. Pods that answer otherwise never get traffic.',
    fix: "Add a HealthCheckPolicy with the probe's path.",
  },
  'gke-policy-without-effect': {
    severity: 'warning',
    effect: 'The policy is not applied.',
    fix: "Put it in its target's namespace, and keep one of its kind for each target.",
  },
});
