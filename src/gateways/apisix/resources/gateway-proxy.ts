import { PORT_RANGE } from '../../../manifests/core-kinds';
import { defineKind } from '../../../manifests/kind';
import {
  anything, boolean, integer, list, map, object, oneOf, required, string, withRule,
} from '../../../manifests/schema';
import { pluginConfig, pluginName, V1ALPHA1, withExactlyOne } from './common';

const secretKeyRef = object(
  {
    name: required(string("A Secret in the GatewayProxy's namespace.")),
    key: required(string('The entry that holds the admin key.')),
  },
  { title: 'SecretKeyRef', description: 'An entry of a Secret.' },
);

const adminKey = withExactlyOne(
  object(
    {
      value: string('The key in plain text. Prefer `valueFrom`.'),
      valueFrom: object({ secretKeyRef }, { title: 'AdminKeySource', description: 'Where the key is kept.' }),
    },
    { title: 'AdminKey', description: 'The key of the Admin API.' },
  ),
  'value',
  'valueFrom',
);

const auth = withRule(
  object(
    { type: required(oneOf(['AdminKey'], { title: 'ControlPlaneAuthType', description: 'The method.' })), adminKey },
    { title: 'ControlPlaneAuth', description: 'How the controller authenticates.' },
  ),
  'needs an adminKey',
  (value) => value.adminKey !== undefined,
);

const service = object(
  {
    name: required(string("A Service in the GatewayProxy's namespace.")),
    port: integer({ ...PORT_RANGE, description: 'The port, usually 9180. It has no default, so always give it.' }),
  },
  { title: 'ControlPlaneService', description: 'The Service of the Admin API, reached over plain HTTP.' },
);

const controlPlane = withExactlyOne(
  object(
    {
      endpoints: list(string(), { minItems: 1, description: 'Base URLs of the Admin API, with no path.' }),
      service,
      mode: string("`apisix` or `apisix-standalone`; it cannot change later. Without it, the controller's setting."),
      tlsVerify: boolean("Whether the Admin API's certificate is verified. Without it, it is not."),
      auth: required(auth),
    },
    { title: 'ControlPlane', description: 'The Admin API.' },
  ),
  'endpoints',
  'service',
);

const provider = withRule(
  object(
    { type: required(oneOf(['ControlPlane'], { title: 'ProviderType', description: 'The kind.' })), controlPlane },
    { title: 'Provider', description: 'Where the controller writes the configuration.' },
  ),
  'needs a controlPlane',
  (value) => value.controlPlane !== undefined,
);

const globalPlugin = object(
  { name: pluginName, enabled: boolean('The plugin runs only if this is true.'), config: pluginConfig },
  { title: 'GatewayProxyPlugin', description: 'A plugin for every HTTP request of the gateway.' },
);

export const GATEWAY_PROXY = defineKind({
  ...V1ALPHA1,
  kind: 'GatewayProxy',
  description: 'One APISIX installation. IngressClasses and Gateways that refer to it share all their routes.',
  body: object({
    spec: object(
      {
        provider: required(provider),
        plugins: list(globalPlugin, 'Global plugins.'),
        pluginMetadata: map(anything(), 'Settings that all instances of a plugin share, by plugin name.'),
        statusAddress: list(string(), 'Addresses for the status of Ingresses and Gateways.'),
        publishService: string('A Service, as `namespace/name`, whose address goes into the status of Ingresses.'),
      },
      'The installation.',
    ),
  }),
});
