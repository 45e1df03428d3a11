import { defineKind } from './kind';
import { integer, list, map, object, required, string, withDefault } from './schema';

// Only what readers use is described; the rest of these kinds is not ours to judge.
const OPEN = { open: true };
const CORE = { group: '', versions: ['v1'] };

export const PORT_RANGE = { minimum: 1, maximum: 65535 };

const servicePort = object(
  { port: required(integer(PORT_RANGE)), name: string(), protocol: string(), appProtocol: string() },
  OPEN,
);

const serviceSpec = object(
  { type: string(), clusterIP: string(), externalName: string(), ports: withDefault(list(servicePort), []) },
  OPEN,
);

export const SERVICE = defineKind({
  ...CORE,
  kind: 'Service',
  nameIsLabel: true,
  description: 'A name and ports for a set of pods.',
  body: object({ spec: withDefault(serviceSpec, {}) }, OPEN),
});

export const SECRET = defineKind({
  ...CORE,
  kind: 'Secret',
  description: 'Credentials and certificates.',
  body: object({ type: string(), data: map(string()), stringData: map(string()) }, OPEN),
});

export const CONFIG_MAP = defineKind({
  ...CORE,
  kind: 'ConfigMap',
  description: 'Plain settings.',
  body: object({ data: map(string()) }, OPEN),
});

export const NAMESPACE = defineKind({
  ...CORE,
  kind: 'Namespace',
  nameIsLabel: true,
  clusterScoped: true,
  description: 'A group of objects.',
  body: object({}, OPEN),
});

export const CERTIFICATE = defineKind({
  group: 'cert-manager.io',
  versions: ['v1'],
  kind: 'Certificate',
  description: "cert-manager's request for a certificate, from which it makes a Secret.",
  body: object({ spec: required(object({ secretName: required(string()) }, OPEN)) }, OPEN),
});
