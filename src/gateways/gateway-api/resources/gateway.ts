import { isIP } from 'node:net';
import { defineKind } from '../../../manifests/kind';
import { Resource } from '../../../manifests/resource';
import {
  Infer,
  list,
  map,
  object,
  oneOf,
  required,
  Schema,
  string,
  withDefault,
  withRule,
} from '../../../manifests/schema';
import {
  allDistinct,
  DOMAIN,
  DOMAIN_PATH,
  FIRST_API_VERSION,
  GROUP,
  HOSTNAME,
  localReference,
  NAME_LENGTH,
  objectName,
  objectReference,
  port,
  referenceFields,
} from './common';
import { listeners, secretReference, selector } from './listener';

const addressType = string({
  description: '`IPAddress`, `Hostname` or `NamedAddress`.',
  ...NAME_LENGTH,
  pattern: new RegExp(`^Hostname|IPAddress|NamedAddress|${DOMAIN_PATH}$`),
});

const address = withRule(
  object(
    { type: withDefault(addressType, 'IPAddress'), value: string({ description: 'The address.', maxLength: 253 }) },
    { title: 'GatewayAddress', description: 'An address to ask for.' },
  ),
  'the value must be of the type given',
  ({ type, value }) =>
    value === undefined || (type === 'IPAddress' ? isIP(value) > 0 : type !== 'Hostname' || HOSTNAME.test(value)),
);

const addresses = withRule(
  list(address, { description: 'Its addresses. Without any, the controller picks one.', maxItems: 16 }),
  'must not list an address twice',
  (all) => {
    const literal = all.filter(({ type, value }) => value !== undefined && ['IPAddress', 'Hostname'].includes(type));
    return allDistinct(literal, ({ type, value }) => `${type} ${value}`);
  },
);

const LABEL_KEY = new RegExp(`^(${DOMAIN}/)?([A-Za-z0-9][-A-Za-z0-9_.]{0,61})?[A-Za-z0-9]$`);

function withLabelKeys(schema: Schema<Readonly<Record<string, string>>>) {
  return withRule(schema, 'keys must be names, each with an optional domain and / before it', (entries) =>
    Object.keys(entries).every((key) => key.split('/')[0].length < 253 && LABEL_KEY.test(key)),
  );
}

const labelValue = string({ maxLength: 63, pattern: /^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$/ });

const infrastructure = object(
  {
    labels: withLabelKeys(map(labelValue, { description: 'Labels to put on them.', maxItems: 8 })),
    annotations: withLabelKeys(
      map(string({ maxLength: 4096 }), { description: 'Annotations to put on them.', maxItems: 16 }),
    ),
    parametersRef: localReference("An object with the controller's own settings."),
  },
  { title: 'GatewayInfrastructure', description: 'Settings for the objects that the controller makes.' },
);

const validationMode = oneOf(['AllowValidOnly', 'AllowInsecureFallback'], {
  title: 'ClientValidationMode',
  description: 'Whether a client without a valid certificate is let in.',
});

const validation = object(
  {
    caCertificateRefs: required(
      list(objectReference('A ConfigMap with `ca.crt`.'), {
        description: 'The authorities.',
        minItems: 1,
        maxItems: 16,
      }),
    ),
    mode: withDefault(validationMode, 'AllowValidOnly'),
  },
  { title: 'ClientValidation', description: "How clients' certificates are checked. Without it, they are not." },
);

const clientTls = (description: string) => required(object({ validation }, { title: 'ClientTls', description }));

const portTls = object(
  { port: required(port('The port.')), tls: clientTls('Replaces the default whole.') },
  { title: 'PortTls', description: 'The settings of one port.' },
);

const perPort = withRule(
  list(portTls, { description: 'Ports with settings of their own.', maxItems: 64 }),
  'must not list a port twice',
  (all) => allDistinct(all, (each) => each.port),
);

const tls = object(
  {
    frontend: object(
      { default: { ...clientTls('For every other HTTPS listener.'), propName: 'defaults' }, perPort },
      { title: 'FrontendTls', description: 'Between clients and HTTPS listeners.' },
    ),
    backend: object(
      { clientCertificateRef: secretReference('The certificate that the gateway shows to backends.') },
      { title: 'BackendTls', description: 'Between the gateway and backends.' },
    ),
  },
  { title: 'GatewayTls', description: 'Client certificates.' },
);

const from = oneOf(['All', 'Selector', 'Same', 'None'], {
  title: 'ListenerSetsFrom',
  description: 'Which namespaces.',
});

const allowedListeners = object(
  {
    namespaces: withDefault(
      object(
        { from: withDefault(from, 'None'), selector },
        { title: 'ListenerNamespaces', description: 'Where they may be.' },
      ),
      { from: 'None' },
    ),
  },
  { title: 'AllowedListeners', description: 'The ListenerSets that may add listeners.' },
);

const gatewaySpec = object(
  {
    gatewayClassName: required(objectName('The GatewayClass, which decides who runs it.')),
    listeners: required(listeners),
    addresses,
    allowedListeners,
    infrastructure,
    tls,
  },
  'The class and the listeners.',
);

const VERSIONS = { group: GROUP, versions: ['v1', 'v1beta1'], removed: [`${GROUP}/v1alpha2`, FIRST_API_VERSION] };

export const GATEWAY = defineKind({
  ...VERSIONS,
  kind: 'Gateway',
  description: 'A proxy with an address and listeners.',
  body: object({ spec: required(gatewaySpec) }),
});

const classSpec = object(
  {
    controllerName: required(
      string({
        description: 'The controller that runs them.',
        ...NAME_LENGTH,
        pattern: new RegExp(`^${DOMAIN_PATH}$`),
      }),
    ),
    description: string({ description: 'What the class is for.', maxLength: 64 }),
    parametersRef: objectReference("An object with the controller's own settings."),
  },
  'The controller and its settings.',
);

export const GATEWAY_CLASS = defineKind({
  ...VERSIONS,
  kind: 'GatewayClass',
  clusterScoped: true,
  description: 'Hands Gateways to a controller.',
  body: object({ spec: required(classSpec) }),
});

export const LISTENER_SET = defineKind({
  group: GROUP,
  versions: ['v1'],
  kind: 'ListenerSet',
  description: 'Adds listeners to a Gateway.',
  body: object({
    spec: required(
      object({ parentRef: required(object(referenceFields(GROUP, 'Gateway'))), listeners: required(listeners) }),
    ),
  }),
});

export type Gateway = Resource<Infer<typeof GATEWAY.body>>;
export type GatewayClass = Resource<Infer<typeof GATEWAY_CLASS.body>>;
export type ListenerSet = Resource<Infer<typeof LISTENER_SET.body>>;
export type ClientValidation = Infer<typeof validation>;
