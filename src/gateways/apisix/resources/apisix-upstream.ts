import { PORT_RANGE } from '../../../manifests/core-kinds';
import { defineKind } from '../../../manifests/kind';
import { Infer, integer, list, map, object, required, string } from '../../../manifests/schema';
import { described, secretReference, V2_WITH_HISTORY, v2Timeout } from './common';
import { healthCheck, timeoutThreshold } from './health-check';
import { loadBalancer, passHost, retries, scheme, UPSTREAM_HOST } from './upstream-fields';

const subset = object(
  {
    name: required(string("What a route's `subset` calls it.")),
    labels: required(map(string(), 'The labels that a pod must all have.')),
  },
  { title: 'ApisixUpstreamSubset', description: "Some of a Service's pods." },
);

const discovery = object(
  {
    type: required(string("A registry that APISIX's static configuration names, such as `dns` or `nacos`.")),
    serviceName: required(string('The name to look up.')),
    args: map(string(), "The registry's own options."),
  },
  { title: 'Discovery', description: 'Takes the nodes from a service registry.' },
);

const settings = {
  scheme,
  loadbalancer: loadBalancer,
  retries,
  timeout: described(v2Timeout, 'Timeouts, in whole seconds from 1s. An absent one is 60 seconds.'),
  healthCheck: healthCheck(
    'Apisix',
    integer("The probe's timeout in nanoseconds: five seconds is 5000000000."),
    { timeout: timeoutThreshold },
  ),
  tlsSecret: described(secretReference, 'The client certificate that APISIX shows to the nodes.'),
  subsets: list(subset, 'Groups of pods that a route can choose.'),
  passHost,
  upstreamHost: string(UPSTREAM_HOST),
  discovery,
};

const portSettings = object(
  { port: required(integer({ ...PORT_RANGE, description: "The number of the Service's port." })), ...settings },
  { title: 'PortLevelSettings', description: 'Settings for one port.' },
);

const externalNode = object(
  {
    type: string('`Domain` for a DNS name or IPv4 address, or `Service` for an ExternalName Service. Always give it.'),
    name: string('The name or address, in lower case.'),
    port: integer({ ...PORT_RANGE, description: 'Without it, 443 for `https` and `grpcs`, and otherwise 80.' }),
    weight: integer('Its share of the traffic, against the other nodes. Without it, 100.'),
  },
  { title: 'ExternalNode', description: 'A server outside the cluster.' },
);

const spec = object(
  {
    ingressClassName: string('Decides only which controller writes the status. Routes use the object regardless.'),
    externalNodes: list(externalNode, { minItems: 1, description: "The nodes, for a route's `upstreams`." }),
    ...settings,
    portLevelSettings: list(
      portSettings,
      'Settings by port. An entry inherits only `timeout`, `healthCheck`, `tlsSecret` and `discovery`.',
    ),
  },
  'How to call the nodes.',
);

export const APISIX_UPSTREAM = defineKind({
  ...V2_WITH_HISTORY,
  kind: 'ApisixUpstream',
  description: 'How ApisixRoutes call the Service of the same name, or a list of external nodes.',
  body: object({ spec }),
});

export type UpstreamSpec = Infer<typeof spec>;
export type UpstreamSettings = Omit<Infer<typeof portSettings>, 'port'>;
export type ExternalNode = Infer<typeof externalNode>;
