/** Each mistake here passes an API server, and then costs an object, a resource, or every team's sync. */
import { ApiObject, Testing } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import { chartWith } from '../../support/gateways';
import { backend, ingress, object, route, v1alpha1, v2 } from './read/objects';

const service = object('v1', 'Service', 'web', { ports: [{ port: 80 }] });
const secret = (stringData: object) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'given' }, stringData });
const rule = (fields: object) => [route('shop', fields)];
const matching = (match: object) => rule({ match: { paths: ['/'], ...match } });
const upstream = (spec: object) => [route('shop'), v2('ApisixUpstream', 'web', spec)];
const policy = (spec: object) => [
  v1alpha1('BackendTrafficPolicy', 'web', { targetRefs: [{ group: '', kind: 'Service', name: 'web' }], ...spec }),
];
const consumer = (keyAuth: object, name = 'ann') => v2('ApisixConsumer', name, { authParameter: { keyAuth } });
const stream = (serviceName: string) => [
  { name: 'only', protocol: 'TCP', match: { ingressPort: 5432 }, backend: backend(serviceName) },
];
const annotated = (name: string, value: string) => ingress({ [`k8s.apisix.apache.org/${name}`]: value });
const ingressWith = (spec: object) => ({ ...ingress({}), spec: { ...ingress({}).spec, ...spec } });
const httpRoute = (spec: object) =>
  object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'shop', {
    parentRefs: [{ name: 'edge' }],
    rules: [{ backendRefs: [{ name: 'web', port: 80 }] }],
    ...spec,
  });
const edge = object('gateway.networking.k8s.io/v1', 'Gateway', 'edge', {
  gatewayClassName: 'apisix',
  listeners: [{ name: 'http', protocol: 'HTTP', port: 80, hostname: 'shop.example.com' }],
  infrastructure: { parametersRef: { group: 'apisix.apache.org', kind: 'GatewayProxy', name: 'apisix' } },
});

function synth(objects: readonly any[]) {
  const { chart } = chartWith('APISIX', 'apisix');
  [service, edge, ...objects].forEach((each, index) => new ApiObject(chart, `Object${index}`, each));
  return Testing.synth(chart);
}

type Mistakes = Record<string, [code: string, objects: object[]]>;

const LOSES_THE_OBJECT: Mistakes = {
  'one name for an HTTP and a stream rule': [
    'apisix-route-invalid',
    [v2('ApisixRoute', 'shop', { ...route('shop').spec, stream: stream('web') })],
  ],
  'a Service twice in a rule': ['apisix-route-invalid', rule({ backends: [backend('web'), backend('web')] })],
  'a missing plugin config': ['plugin-config-missing', rule({ plugin_config_name: 'absent' })],
  'a plugin config of an unknown class': [
    'plugin-config-foreign',
    [...rule({ plugin_config_name: 'set' }), v2('ApisixPluginConfig', 'set', { ingressClassName: 'x', plugins: [] })],
  ],
  "a plugin's missing Secret": ['missing-secret', rule({ plugins: [{ name: 'cors', secretRef: 'absent' }] })],
  'an unknown operator': ['apisix-route-invalid', matching({ exprs: [{ subject: { scope: 'Path' }, op: 'Is' }] })],
  'a bad address': ['apisix-route-invalid', matching({ remoteAddrs: ['10.0.0.0/33'] })],
  'a config that is no map': ['plugin-config-not-a-map', rule({ plugins: [{ name: 'cors', config: [1] }] })],
  "a stream's missing Service": ['lost-with-backend', [v2('ApisixRoute', 'db', { stream: stream('absent') })]],
  "an Ingress's missing certificate": ['missing-secret', [ingressWith({ tls: [{ secretName: 'absent' }] })]],
  "an Ingress's certificate under other keys": [
    'secret-unusable',
    [ingressWith({ tls: [{ secretName: 'given' }] }), secret({ pem: 'text' })],
  ],
  "an Ingress's missing plugin config": ['plugin-config-missing', [annotated('plugin-config-name', 'absent')]],
  'a credential with no source': ['credential-missing', [consumer({})]],
  "a credential's Secret without its key": [
    'secret-unusable',
    [consumer({ secretRef: { name: 'given' } }), secret({ apikey: 'text' })],
  ],
  "a global rule's missing Secret": [
    'missing-secret',
    [v2('ApisixGlobalRule', 'all', { plugins: [{ name: 'cors', secretRef: 'absent' }] })],
  ],
  "an ApisixTls's missing Secret": [
    'missing-secret',
    [v2('ApisixTls', 'shop', { hosts: ['shop.example.com'], secret: { name: 'absent', namespace: 'default' } })],
  ],
  'no hostname in common with a listener': ['route-not-attached', [httpRoute({ hostnames: ['blog.example.com'] })]],
};

const LOSES_THE_RESOURCE: Mistakes = {
  'an unknown plugin': ['unknown-plugin', rule({ plugins: [{ name: 'rate-limit' }] })],
  'a config that fails its schema': ['invalid-plugin-config', rule({ plugins: [{ name: 'limit-req' }] })],
  'no host to rewrite to': ['resource-refused', upstream({ passHost: 'rewrite' })],
  'nothing to hash': ['resource-refused', upstream({ loadbalancer: { type: 'chash' } })],
  "a dot in a consumer's name": ['resource-refused', [consumer({ value: { key: 'k' } }, 'ann.lee')]],
};

const STOPS_THE_SYNC: Mistakes = {
  "a health check's headers": ['sync-refused', upstream({ healthCheck: { active: { requestHeaders: ['a: b'] } } })],
  "a health check's status": ['sync-refused', policy({ healthCheck: { active: { healthy: { httpCodes: [99] } } } })],
  'a fraction of a second': ['sync-refused', upstream({ timeout: { read: '500ms' } })],
  'a timeout of 0s': ['sync-refused', policy({ timeout: { read: '0s' } })],
  'negative retries': ['sync-refused', policy({ retries: -1 })],
  'a negative weight': ['sync-refused', rule({ backends: [backend('web', { weight: -1 })] })],
  'a credential with no name': [
    'sync-refused',
    [
      v1alpha1('Consumer', 'ann', {
        gatewayRef: { name: 'edge' },
        credentials: [{ type: 'key-auth', config: { key: 'k' } }],
      }),
    ],
  ],
  'a rule with no match': ['sync-refused', rule({ match: undefined })],
  'a method in lower case': ['sync-refused', matching({ methods: ['get'] })],
  'a duration in days': ['duration-undecodable', rule({ timeout: { read: '1d' } })],
};

const LEAVES_A_ROUTE_OPEN: Mistakes = {
  "a plugin's name as auth-type": ['auth-type-unknown', [annotated('auth-type', 'key-auth')]],
  'csrf with no key': ['apisix-protection-lost', [annotated('enable-csrf', 'true')]],
  'a missing PluginConfig': [
    'plugin-config-missing',
    [
      httpRoute({
        rules: [
          {
            backendRefs: [{ name: 'web', port: 80 }],
            filters: [{ type: 'ExtensionRef', extensionRef: { group: '', kind: 'PluginConfig', name: 'absent' } }],
          },
        ],
      }),
    ],
  ],
  "a number in a policy's condition": [
    'policy-condition-dropped',
    [
      httpRoute({}),
      v1alpha1('HTTPRoutePolicy', 'beta', {
        targetRefs: [{ group: 'gateway.networking.k8s.io', kind: 'HTTPRoute', name: 'shop' }],
        vars: [['arg_v', '>', 5]],
      }),
    ],
  ],
};

test('the objects that the mistakes are made in are sound', () => {
  expect(() =>
    synth([route('cart'), annotated('use-regex', 'false'), consumer({ value: { key: 'k' } })]),
  ).not.toThrow();
  expect(() => synth([httpRoute({}), ...policy({ retries: 1 })])).not.toThrow();
});

describe.each(Object.entries({ LOSES_THE_OBJECT, LOSES_THE_RESOURCE, STOPS_THE_SYNC, LEAVES_A_ROUTE_OPEN }))(
  'what %s',
  (_, mistakes) => {
    test.each(Object.entries(mistakes))('%s fails synth', (__, [code, objects]) => {
      expect(() => synth(objects)).toThrow(`[${code}]`);
    });
  },
);
