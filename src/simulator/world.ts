import { APIG_SETTINGS } from '../gateways/apig/read/settings';
import { APIGEE_SETTINGS, DEVELOPER_APP } from '../gateways/apigee/read/settings';
import { APISIX_SETTINGS } from '../gateways/apisix/read/settings';
import { ReaderOptions } from '../gateways/reader';
import * as s from '../manifests/schema';
import { RuntimeOptions } from '../proxy/runtime';
import { MAX_REPLICAS } from './limits';
import { BODY, HEADERS, withAllHeaders } from './request';

const RESPONSE = s.object({
  status: s.integer({ description: '200 by default.', minimum: 100, maximum: 999 }),
  headers: HEADERS,
  multiValueHeaders: s.map(s.list(s.string()), 'The same as lists under `headers`.'),
  body: BODY,
  delayMs: s.number({ description: 'How long the answer takes. The clock does not move.', minimum: 0 }),
  reset: s.boolean('Close the connection without an answer.'),
});

const POD = s.object({
  name: s.required(s.string()),
  labels: s.map(s.string()),
  refuse: s.boolean('It is listed as an endpoint, but refuses connections.'),
});

const BACKEND = s.object({
  down: s.boolean('It has no ready endpoint.'),
  pods: s.list(POD, 'One pod, named as the Service, by default.'),
  responses: s.list(RESPONSE, 'One for each request that arrives, in turn, with the last repeating.'),
});

const REFERENCE = /^[A-Z]\w*\/([^/]*\/)?[^/]+$/;
const INSTANT = /^\d{4}-\d\d-\d\d([Tt ]\d\d:\d\d(:\d\d(\.\d+)?)? ?([Zz]|[+-]\d\d:?\d\d))?$/;

export const EXTERNAL_OBJECT = s.withRule(
  s.string(),
  'must be Kind/name or Kind/namespace/name, such as Service/shop/web',
  (text) => REFERENCE.test(text),
);

/** What is true of the cluster and its gateways, and that no manifest says. */
export const CLUSTER_FIELDS = {
  gateway: s.string('apig, apisix, apigee or gateway-api. Optional where the manifests leave no doubt.'),
  backends: s.map(s.nullable(BACKEND), 'By `namespace/name` or external host. A Service named here exists.'),
  secrets: s.withRule(
    s.map(s.map(s.string()), 'Stand-ins for Secrets, by `namespace/name`.'),
    'must name each Secret as namespace/name',
    (secrets) => Object.keys(secrets).every((key) => key.includes('/')),
  ),
  external: s.list(EXTERNAL_OBJECT, 'Objects that are made elsewhere, as `Kind/namespace/name`.'),
  ingressClasses: s.list(s.string(), "Ingress classes to treat as the gateway's own."),
  apps: s.list(DEVELOPER_APP, "Apigee's developer apps."),
  apig: APIG_SETTINGS,
  apigee: APIGEE_SETTINGS,
  apisix: APISIX_SETTINGS,
};

export const WORLD_FIELDS = {
  ...CLUSTER_FIELDS,
  replicas: s.integer({ description: 'Replicas of the gateway; 1 by default.', minimum: 1, maximum: MAX_REPLICAS }),
  seed: s.integer('The seed of all randomness; 1 by default.'),
  startAt: s.withRule(
    s.string('Where the clock starts; 2030-01-01T00:00:00Z by default.'),
    'must be a time with its zone, such as 2030-01-01T00:00:00Z',
    (text) => INSTANT.test(text) && !Number.isNaN(Date.parse(text)),
  ),
};

export const WORLD = s.object(WORLD_FIELDS);

/** All that a simulation is given besides manifests, once it has passed its schema. */
export type World = s.Infer<typeof WORLD>;

export function readerOptionsOf({ backends = {}, apps, ...world }: World): ReaderOptions {
  return {
    ...world,
    apps: apps?.map((app) => ({ ...app, products: [...app.products] })),
    backends: Object.fromEntries(Object.entries(backends).map(([name, backend]) => [name, backend ?? {}])),
  };
}

export function runtimeOptionsOf({ backends = {}, replicas, seed, startAt }: World): RuntimeOptions {
  const scripts = new Map(
    Object.entries(backends).map(([name, backend]) => [name, backend?.responses?.map(withAllHeaders)]),
  );
  return {
    replicas,
    seed,
    startAt: startAt === undefined ? undefined : Date.parse(startAt),
    responsesOf: (backend) => scripts.get(backend),
  };
}
