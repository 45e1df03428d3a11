import { integer, object, oneOf, required, string, withDefault } from '../../../manifests/schema';

export const scheme = oneOf(['http', 'https', 'grpc', 'grpcs', 'tcp', 'tls', 'udp'], {
  title: 'UpstreamScheme',
  description: "The protocol spoken to the nodes. It overrides the port's `appProtocol`, even when it is left out.",
});

export const passHost = oneOf(['pass', 'node', 'rewrite'], {
  title: 'PassHost',
  description: "The Host header that nodes get: the client's, the node's own name, or `upstreamHost`.",
});

export const retries = integer(
  'Further attempts after a connection error or timeout, never after a status. Without it, one for each other node.',
);

export const UPSTREAM_HOST = 'The Host header for `passHost: rewrite`.';

const balancerType = oneOf(['roundrobin', 'chash', 'ewma', 'least_conn'], {
  title: 'LoadBalancerType',
  description: 'The algorithm. `chash` keeps requests with one key on one node.',
});

const hashOn = oneOf(['vars', 'header', 'cookie', 'consumer', 'vars_combinations'], {
  title: 'HashOn',
  description: 'What `key` names, for `chash`.',
});

export const loadBalancer = object(
  {
    type: withDefault(required(balancerType), 'roundrobin'),
    hashOn: withDefault(hashOn, 'vars'),
    key: string('The variable, header, cookie or template to hash. `chash` needs it, except for `consumer`.'),
  },
  { title: 'LoadBalancer', description: 'How a node is picked.' },
);
