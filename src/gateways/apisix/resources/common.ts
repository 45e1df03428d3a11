import {
  anything,
  boolean,
  list,
  object,
  required,
  Schema,
  string,
  withDefault,
  withRule,
} from '../../../manifests/schema';

export const APISIX_GROUP = 'apisix.apache.org';
export const CONTROLLER_NAME = 'apisix.apache.org/apisix-ingress-controller';
/** On an IngressClass: the namespace of its GatewayProxy. */
export const PARAMETERS_NAMESPACE_ANNOTATION = 'apisix.apache.org/parameters-namespace';

export const V2 = { group: APISIX_GROUP, versions: ['v2'] };
export const V1ALPHA1 = { group: APISIX_GROUP, versions: ['v1alpha1'] };
/** For the kinds that date from the controller's 1.x releases. */
export const V2_WITH_HISTORY = {
  ...V2,
  removed: ['v1', 'v2alpha1', 'v2beta1', 'v2beta2', 'v2beta3'].map((version) => `${APISIX_GROUP}/${version}`),
};

/** The name that APISIX knows a consumer by. Allow-lists and `anonymous_consumer` need this form. */
export function consumerUsername(namespace: string, name: string): string {
  return `${namespace}_${name}`;
}

/** One shared type, with a description of its own at each place where it is used. */
export function described<T>(schema: Schema<T>, description: string): Schema<T> {
  return { ...schema, description };
}

export function withExactlyOne<T>(schema: Schema<T>, first: keyof T & string, second: keyof T & string): Schema<T> {
  const holds = (value: T) => (value[first] === undefined) !== (value[second] === undefined);
  return withRule(schema, `needs exactly one of ${first} and ${second}`, holds);
}

export const ingressClassName = string(
  "The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.",
);

export const pluginName = string("The plugin's name, such as `limit-count`.");
export const pluginConfig = anything("The plugin's settings. The API server does not check them; APISIX does.");

export const v2Plugin = object(
  {
    name: required(pluginName),
    enable: withDefault(required(boolean('When false the entry is skipped. An inherited plugin stays on.')), true),
    config: pluginConfig,
    secretRef: string('A Secret whose entries are written over `config`, as strings. Dots in a key make a path.'),
  },
  { title: 'ApisixPluginEntry', description: 'A plugin of a v2 kind.' },
);

export const plugin = object(
  { name: required(pluginName), config: pluginConfig },
  { title: 'Plugin', description: 'A plugin of a v1alpha1 kind. It has no switch, and is always on.' },
);

export const v2Timeout = object(
  {
    connect: string('Time to open the connection, such as `5s`.'),
    send: string('Longest pause while the request is sent.'),
    read: string('Longest pause while the response is read.'),
  },
  { title: 'ApisixTimeout', description: 'Timeouts, cut down to whole seconds. An absent one is 60 seconds.' },
);

export const secretReference = object(
  {
    name: required(string({ minLength: 1, description: "The Secret's name." })),
    namespace: required(string({ minLength: 1, description: "The Secret's namespace. No grant is needed." })),
  },
  { title: 'ApisixSecret', description: 'A Secret in any namespace.' },
);

const DNS_NAME = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const GROUP = new RegExp(`^$|${DNS_NAME.source}`);
const KIND = /^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$/;

export const policyTarget = object(
  {
    group: required(string({ maxLength: 253, pattern: GROUP, description: 'The API group; empty for a Service.' })),
    kind: required(string({ minLength: 1, maxLength: 63, pattern: KIND, description: "The target's kind." })),
    name: required(string({ minLength: 1, maxLength: 253, description: "The target's name." })),
    sectionName: string({
      minLength: 1,
      maxLength: 253,
      pattern: DNS_NAME,
      description: "The name of one of a Service's ports, or of one of an HTTPRoute's rules.",
    }),
  },
  { title: 'PolicyTarget', description: "An object in the policy's own namespace." },
);

export function policyTargets(description: string, target = policyTarget) {
  return list(target, { minItems: 1, maxItems: 16, description });
}
