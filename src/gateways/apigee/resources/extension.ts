import { boolean, list, object, oneOf, required, string, withDefault } from '../../../manifests/schema';
import { apimKind, expected, ref } from './common';

export const EXTENSION_EVENTS = [
  'REQUEST_HEADERS',
  'REQUEST_BODY',
  'REQUEST_TRAILERS',
  'RESPONSE_HEADERS',
  'RESPONSE_BODY',
  'RESPONSE_TRAILERS',
] as const;

export type ExtensionEvent = (typeof EXTENSION_EVENTS)[number];

/** How long GKE lets an extension take over one message. */
export const EXTENSION_TIMEOUT_MS = { min: 10, max: 10_000 };

const SHARED = {
  apigeeEnv: string('The Apigee environment. Without it the operator makes one, if it was installed to.'),
  defaultSecurityEnabled: withDefault(
    boolean("Whether every request needs an API key or a token, and counts against its product's quota."),
    true,
  ),
};

export const APIM_EXTENSION_POLICY = apimKind('APIMExtensionPolicy', 'Has a Gateway call Apigee for each request.', {
  targetRef: required(ref('The Gateway. Give its namespace if that is not the namespace of this policy.')),
  location: expected(string("`global` for the global class, and the Gateway's region for the others.")),
  failOpen: expected(boolean('Whether a message goes on, unchecked, when Apigee is out of reach or too slow.')),
  timeout: expected(
    string({ description: 'How long to wait for Apigee, from `10ms` to `10s`.', pattern: /^\d{1,9}(\.\d{1,9})?m?s$/ }),
  ),
  supportedEvents: list(
    oneOf(EXTENSION_EVENTS, { title: 'ExtensionEvent', description: 'A part of a request or of a response.' }),
    'The parts that Apigee is shown. Without it, the headers of both messages.',
  ),
  ...SHARED,
  ingressCertSecret: string("Apigee hybrid with Istio only: the Secret with the certificate of Apigee's ingress."),
  apigeeAuthority: string("Apigee hybrid with Istio only: the host name of Apigee's ingress."),
  apigeeIngressIP: string("Apigee hybrid with Istio only: the address of Apigee's ingress."),
});

const location = object(
  {
    name: required(string('The region.')),
    network: string('The VPC network, as `projects/P/global/networks/N`.'),
    subnetwork: string('The subnet, as `projects/P/regions/R/subnetworks/S`.'),
  },
  'A region from which Apigee is reached.',
);

export const APIGEE_BACKEND_SERVICE = apimKind(
  'ApigeeBackendService',
  'Apigee as the backend of a GCPTrafficExtension, for a Gateway that has other extensions too.',
  { ...SHARED, locations: expected(list(location, 'The regions from which Apigee is reached.')) },
);
