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
  domainName,
  group,
  GROUP,
  hostname,
  kind,
  port,
  referenceFields,
  withDistinctNames,
} from './common';

const requirement = object(
  {
    key: required(string('The label.')),
    operator: required(string('`In`, `NotIn`, `Exists` or `DoesNotExist`.')),
    values: list(string(), 'The values, for `In` and `NotIn`.'),
  },
  { title: 'LabelRequirement', description: 'A condition on one label.' },
);

export const selector = object(
  {
    matchLabels: map(string(), 'Labels that a namespace must have.'),
    matchExpressions: list(requirement, 'Conditions that its labels must meet.'),
  },
  { title: 'LabelSelector', description: 'The namespaces, when `from` is `Selector`.' },
);

const from = oneOf(['All', 'Selector', 'Same'], { title: 'RouteNamespacesFrom', description: 'Which namespaces.' });

const routeKind = object(
  { group: withDefault(group, GROUP), kind: required(kind) },
  { title: 'RouteKind', description: 'A kind of route.' },
);

const allowedRoutes = object(
  {
    namespaces: withDefault(
      object(
        { from: withDefault(from, 'Same'), selector },
        { title: 'RouteNamespaces', description: 'Where they may be.' },
      ),
      { from: 'Same' },
    ),
    kinds: list(routeKind, { description: 'Their kinds. Without any, those that fit the protocol.', maxItems: 8 }),
  },
  { title: 'AllowedRoutes', description: 'The routes that may attach.' },
);

export function secretReference(description: string) {
  return object(referenceFields('', 'Secret'), { title: 'SecretReference', description });
}

export const tlsOptions = map(string({ maxLength: 4096 }), {
  description: "The gateway's own settings.",
  maxItems: 16,
});

const tlsMode = oneOf(['Terminate', 'Passthrough'], {
  title: 'TlsMode',
  description: 'Whether TLS ends at the gateway or at the backend.',
});

const tls = withRule(
  object(
    {
      mode: withDefault(tlsMode, 'Terminate'),
      certificateRefs: list(secretReference('A Secret with `tls.crt` and `tls.key`.'), {
        description: 'The certificates to serve.',
        maxItems: 64,
      }),
      options: tlsOptions,
    },
    { title: 'ListenerTls', description: 'For the protocols `HTTPS` and `TLS`.' },
  ),
  'mode Terminate needs certificateRefs or options',
  ({ mode, certificateRefs = [], options = {} }) =>
    mode !== 'Terminate' || certificateRefs.length > 0 || Object.keys(options).length > 0,
);

const protocol = string({
  description: '`HTTP`, `HTTPS`, `TLS`, `TCP` or `UDP`.',
  minLength: 1,
  maxLength: 255,
  pattern: new RegExp(String.raw`^[a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?$|${DOMAIN}\/[A-Za-z0-9]+$`),
});

const anyListener = object(
  {
    name: required(domainName("What a route's `sectionName` calls it.")),
    port: required(port('The port to listen on.')),
    protocol: required(protocol),
    hostname: hostname('The host that it is for; `*.` at the start stands for one label or more. Without it, any.'),
    tls,
    allowedRoutes: withDefault(allowedRoutes, { namespaces: { from: 'Same' } }),
  },
  { title: 'Listener', description: 'A port, a protocol and a host that routes attach to.' },
);

export type ListenerSpec = Infer<typeof anyListener>;

const LISTENER_RULES: Record<string, (listener: ListenerSpec) => boolean> = {
  'an HTTP, TCP or UDP listener cannot have tls': (each) =>
    !each.tls || !['HTTP', 'TCP', 'UDP'].includes(each.protocol),
  'an HTTPS listener must terminate TLS': (each) => each.protocol !== 'HTTPS' || each.tls?.mode !== 'Passthrough',
  'a TLS listener needs tls': (each) => each.protocol !== 'TLS' || each.tls !== undefined,
  'a TCP or UDP listener cannot have a hostname': (each) => !each.hostname || !['TCP', 'UDP'].includes(each.protocol),
};

const listener = Object.entries(LISTENER_RULES).reduce<Schema<ListenerSpec>>(
  (schema, [message, holds]) => withRule(schema, message, holds),
  anyListener,
);

export const MAX_LISTENERS = 64;

export const listeners = withRule(
  withDistinctNames(list(listener, { description: 'The listeners.', minItems: 1, maxItems: MAX_LISTENERS })),
  'no two may have the same port, protocol and hostname',
  (all) => allDistinct(all, (each) => `${each.port} ${each.protocol} ${each.hostname}`),
);

export type LabelSelector = Infer<typeof selector>;
