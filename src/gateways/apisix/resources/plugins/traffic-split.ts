import {
  anything, either, integer, list, map, number, object, oneOf, required, string, withDefault,
} from '../../../../manifests/schema';
import { atLeast, expressionList, HOST_PATTERN, pluginConfig } from './common';

const seconds = (description: string) => required(number({ description, exclusiveMinimum: 0 }));

const NODE = object({
  host: required({ ...HOST_PATTERN, description: 'A name, such as web.shop.svc.cluster.local, or an address.' }),
  port: integer({ description: "Without it, the scheme's.", minimum: 1, maximum: 65535 }),
  weight: required(atLeast(0, 'Its share among the nodes.')),
  priority: integer('Nodes of a lower priority are used only when these fail.'),
  metadata: map(anything(), 'Anything; it has no effect on requests.'),
}, { title: 'TrafficSplitNode' });

const UPSTREAM = object({
  nodes: either([list(NODE), map(integer({ minimum: 0 }))], 'What to connect to.'),
  type: withDefault(string('The balancer: roundrobin, chash, least_conn or ewma.'), 'roundrobin'),
  hash_on: string('For chash, what the key names: vars, header, cookie, consumer or vars_combinations.'),
  key: string('For chash, what to hash.'),
  scheme: withDefault(string('The protocol, such as http or https.'), 'http'),
  pass_host: withDefault(
    oneOf(['pass', 'node', 'rewrite'], { title: 'TrafficSplitPassHost', description: 'Which Host is sent.' }),
    'pass',
  ),
  upstream_host: { ...HOST_PATTERN, description: 'The Host to send, with pass_host rewrite.' },
  timeout: object({
    connect: seconds('To connect.'),
    send: seconds('Between two writes.'),
    read: seconds('Between two reads.'),
  }, { title: 'TrafficSplitTimeout', description: 'In seconds.' }),
}, { title: 'TrafficSplitUpstream', description: 'An upstream of its own.', open: true });

const TARGET = object({
  upstream: UPSTREAM,
  upstream_id: either([string(), integer()], 'The id of an upstream that APISIX holds.'),
  weight: withDefault(atLeast(0, "Its share. With no upstream, the share is the route's own."), 1),
}, { title: 'TrafficSplitTarget' });

const RULE = object({
  match: list(
    object({ vars: required(expressionList('A condition.')) }, { title: 'TrafficSplitMatch' }),
    'Conditions, of which one must hold.',
  ),
  weighted_upstreams: withDefault(list(TARGET, { description: 'Who shares.', minItems: 1, maxItems: 20 }), [{}]),
}, { title: 'TrafficSplitRule' });

export const TRAFFIC_SPLIT = pluginConfig("Shares requests between upstreams, in place of the rule's weights.", {
  rules: list(RULE, 'The first that matches is used.'),
});
