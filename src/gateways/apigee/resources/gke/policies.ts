import { boolean, integer, object, oneOf, string } from '../../../../manifests/schema';
import { gkeKind, POLICY_TARGET } from './common';

const AFFINITIES = [
  'CLIENT_IP',
  'CLIENT_IP_PORT_PROTO',
  'CLIENT_IP_PROTO',
  'GENERATED_COOKIE',
  'HEADER_FIELD',
  'HTTP_COOKIE',
  'NONE',
] as const;

const sessionAffinity = object(
  {
    type: oneOf(AFFINITIES, { title: 'SessionAffinityType', description: 'What a client is known by.' }),
    cookieTtlSec: integer({
      description: "The cookie's life; 0 for the browser session.",
      minimum: 0,
      maximum: 1_209_600,
    }),
  },
  { title: 'SessionAffinity', description: 'Keeps a client on one pod.' },
);

const iap = object(
  {
    enabled: boolean('Whether users must sign in.'),
    clientID: string('The OAuth client.'),
    oauth2ClientSecret: object({ name: string("The Secret's name.") }, "The Secret with the client's secret."),
  },
  { title: 'IdentityAwareProxy', description: "Google's Identity-Aware Proxy." },
);

const backendSettings = object(
  {
    timeoutSec: integer({
      description: 'How long the backend may take; 30 without it.',
      minimum: 1,
      maximum: 2 ** 31 - 1,
    }),
    sessionAffinity,
    connectionDraining: object(
      { drainingTimeoutSec: integer({ description: 'For how many seconds.', minimum: 0, maximum: 3600 }) },
      'Lets requests finish on a pod that is going away.',
    ),
    logging: object(
      {
        enabled: boolean('Whether requests are logged.'),
        sampleRate: integer({ description: 'How many in a million.', minimum: 0, maximum: 1_000_000 }),
      },
      'Access logs.',
    ),
    maxRatePerEndpoint: integer({ description: 'Requests a second that fill one pod.', minimum: 1, maximum: 1e9 }),
    backendPreference: oneOf(['DEFAULT', 'PREFERRED'], {
      title: 'BackendPreference',
      description: 'Whether this backend is filled before the others.',
    }),
    securityPolicy: string('The name of a Cloud Armor policy.'),
    iap,
  },
  { title: 'BackendSettings', propName: 'defaults', description: 'The settings.' },
);

export const GCP_BACKEND_POLICY = gkeKind('GCPBackendPolicy', 'How a Google load balancer treats a Service.', {
  targetRef: POLICY_TARGET,
  default: backendSettings,
});

export const GCP_GATEWAY_POLICY = gkeKind('GCPGatewayPolicy', "Settings of a Gateway's load balancer.", {
  targetRef: POLICY_TARGET,
  default: object(
    {
      sslPolicy: string('The name of an SSL policy, which sets the TLS versions and ciphers.'),
      allowGlobalAccess: boolean('Whether clients in other regions reach an internal load balancer.'),
      region: string('The region of a multi-cluster Gateway.'),
    },
    { title: 'GatewaySettings', propName: 'defaults', description: 'The settings.' },
  ),
});
