import { PORT_RANGE } from '../../../../manifests/core-kinds';
import * as s from '../../../../manifests/schema';
import { APIM_GROUP } from '../common';
import { EXTENSION_TIMEOUT_MS } from '../extension';
import { GKE_GROUP, gkeKind, TARGET_FIELDS } from './common';

const GROUP_OF_KIND = {
  Service: '',
  ServiceImport: 'net.gke.io',
  GCPWasmPlugin: GKE_GROUP,
  ApigeeBackendService: APIM_GROUP,
};

const UNIT_MS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** Reads a duration such as `1s500ms` or `0.5s`. */
export function extensionTimeoutMs(text: string): number {
  return [...text.matchAll(/([\d.]+)(ms|[hms])/g)].reduce(
    (sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit],
    0,
  );
}

export function isAllowedTimeout(ms: number): boolean {
  return ms >= EXTENSION_TIMEOUT_MS.min && ms <= EXTENSION_TIMEOUT_MS.max;
}

const label = (description: string) =>
  s.required(s.string({ description, pattern: /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/ }));

const backendRef = s.withRule(
  s.object(
    {
      group: s.withDefault(s.string("The backend's API group."), ''),
      kind: s.withDefault(
        s.oneOf(['Service', 'ServiceImport', 'GCPWasmPlugin', 'ApigeeBackendService'], {
          title: 'ExtensionBackendKind',
          description: "The backend's kind.",
        }),
        'Service',
      ),
      name: TARGET_FIELDS.name,
      port: s.integer({ description: 'The port of a Service or ServiceImport.', ...PORT_RANGE }),
    },
    { title: 'ExtensionBackendRef', description: "A backend in the extension's namespace." },
  ),
  'must have the group of its kind, and a port if it is a Service or ServiceImport',
  ({ group, kind, port }) => group === GROUP_OF_KIND[kind] && (port !== undefined || !kind.startsWith('Service')),
);

const event = s.oneOf(
  ['RequestHeaders', 'RequestBody', 'RequestTrailers', 'ResponseHeaders', 'ResponseBody', 'ResponseTrailers'],
  { title: 'TrafficExtensionEvent', description: 'A part of a request or of a response.' },
);

const sendMode = s.oneOf(['Streamed', 'FullDuplexStreamed'], {
  title: 'BodySendMode',
  description: 'How the body is sent to the extension.',
});

const timeout = s.withRule(
  s.string({ description: 'How long to wait for each message.', pattern: /^([0-9]{1,5}(h|m|s|ms)){1,4}$/ }),
  'must be from 10ms to 10s',
  (text) => isAllowedTimeout(extensionTimeoutMs(text)),
);

const plainExtension = s.object(
  {
    name: label('A name for logs.'),
    backendRef,
    googleAPIServiceName: s.string({ description: 'A Google service to call in place of a backend.', maxLength: 100 }),
    authority: s.string({ description: 'The `:authority` of the call to a Service.', maxLength: 1000 }),
    supportedEvents: s.required(
      s.list(event, { description: 'The parts that it is shown.', minItems: 1, maxItems: 6 }),
    ),
    timeout,
    failOpen: s.boolean('Whether a message goes on when the extension fails.'),
    forwardHeaders: s.list(s.string(), { description: 'The headers that it is shown; all without it.', maxItems: 50 }),
    metadata: s.map(s.string({ minLength: 1, maxLength: 1023 }), {
      description: "Values for the extension. Apigee needs its service's name under `apigee-extension-processor`.",
      maxItems: 16,
    }),
    observabilityMode: s.boolean('Whether the extension only watches, its answers being ignored.'),
    requestBodySendMode: sendMode,
    responseBodySendMode: sendMode,
  },
  { title: 'TrafficExtension', description: 'A service that the load balancer calls.' },
);

type Extension = s.Infer<typeof plainExtension>;

function hasEventsFor(message: string, mode: string | undefined, events: readonly string[]): boolean {
  const parts = mode === undefined ? [] : mode === 'Streamed' ? ['Body'] : ['Body', 'Trailers'];
  return parts.every((part) => events.includes(message + part));
}

const RULES: Readonly<Record<string, (value: Extension) => boolean>> = {
  'must have either backendRef or googleAPIServiceName': (value) => !value.backendRef !== !value.googleAPIServiceName,
  'must have an authority if, and only if, it calls a Service or ServiceImport': (value) =>
    value.backendRef?.kind.startsWith('Service') ? Boolean(value.authority) : value.authority === undefined,
  'must list the body event of each send mode, and for FullDuplexStreamed the trailers too': (value) =>
    hasEventsFor('Request', value.requestBodySendMode, value.supportedEvents) &&
    hasEventsFor('Response', value.responseBodySendMode, value.supportedEvents),
  'must not stream in full duplex in observabilityMode': (value) =>
    !value.observabilityMode || ![value.requestBodySendMode, value.responseBodySendMode].includes('FullDuplexStreamed'),
};

const extension = Object.entries(RULES).reduce((schema, rule) => s.withRule(schema, ...rule), plainExtension);

const expression = s.object(
  {
    celMatcher: s.string({ description: 'A CEL expression, such as `request.path.startsWith("/")`.', maxLength: 512 }),
    backendRefs: s.list(backendRef, { description: 'The backend that the request must be routed to.', maxItems: 1 }),
  },
  { title: 'ExtensionMatch', description: 'A test of the request.' },
);

const chain = s.object(
  {
    name: label('A name for logs.'),
    matchCondition: s.object(
      { celExpressions: s.list(expression, { description: 'The tests, of which one must hold.', maxItems: 10 }) },
      { title: 'ExtensionMatchCondition', description: 'Which requests the chain takes; all without it.' },
    ),
    extensions: s.required(s.list(extension, { description: 'The extensions, in order.', minItems: 1, maxItems: 3 })),
  },
  { title: 'ExtensionChain', description: 'Extensions for some of the requests.' },
);

const target = s.object(TARGET_FIELDS, { title: 'ExtensionTarget', description: 'A Gateway in the same namespace.' });

export const GCP_TRAFFIC_EXTENSION = gkeKind('GCPTrafficExtension', 'Has a Gateway call services on the way.', {
  targetRefs: s.required(s.list(target, { description: 'The Gateways.', minItems: 1, maxItems: 10 })),
  extensionChains: s.required(s.list(chain, { description: 'The first that matches runs.', minItems: 1, maxItems: 5 })),
});
