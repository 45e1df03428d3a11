import { PORT_RANGE } from '../../../../manifests/core-kinds';
import {
  boolean,
  Fields,
  integer,
  object,
  oneOf,
  required,
  Schema,
  string,
  withRule,
} from '../../../../manifests/schema';
import { DNS_NAME, gkeKind, POLICY_TARGET } from './common';

const DEFAULT_SECONDS = 5;
const SECONDS = { minimum: 1, maximum: 300 };
const COUNT = { minimum: 1, maximum: 10 };
const TEXT = { minLength: 1, maxLength: 1024 };

const PORT_FIELDS = {
  portSpecification: required(
    oneOf(['USE_FIXED_PORT', 'USE_NAMED_PORT', 'USE_SERVING_PORT'], {
      title: 'PortSpecification',
      description: 'Which port is checked: `port`, `portName`, or the one that serves traffic.',
    }),
  ),
  port: integer({ description: 'The port, with `USE_FIXED_PORT`.', ...PORT_RANGE }),
  portName: string({ description: "The port's name, with `USE_NAMED_PORT`.", maxLength: 63, pattern: /[a-z]/ }),
};

interface PortChoice {
  readonly portSpecification: string;
  readonly port?: number;
  readonly portName?: string;
}

function check<F extends Fields>(title: string, description: string, fields: F) {
  const schema = object({ ...PORT_FIELDS, ...fields }, { title, description });
  return withRule(
    schema,
    'must have port with USE_FIXED_PORT alone, and portName with USE_NAMED_PORT alone',
    (value) => {
      const { portSpecification, port, portName } = value as unknown as PortChoice;
      return (
        (port !== undefined) === (portSpecification === 'USE_FIXED_PORT') &&
        (portName !== undefined) === (portSpecification === 'USE_NAMED_PORT')
      );
    },
  );
}

const proxyHeader = oneOf(['NONE', 'PROXY_V1'], {
  title: 'ProxyHeader',
  description: 'What is sent ahead of the check.',
});
const response = string({ description: 'What the answer must start with.', ...TEXT });

const httpCheck = check('HttpHealthCheck', 'A GET that must be answered with 200.', {
  host: string({ description: 'The Host header.', maxLength: 2048, pattern: DNS_NAME }),
  requestPath: string({
    description: 'The path; `/` without it.',
    maxLength: 2048,
    pattern: /\/[\w/.~%!?$&'()*+,;=:-]*$/,
  }),
  response,
  proxyHeader,
});

const CHECKS: Readonly<Record<`${'http' | 'https' | 'http2' | 'tcp' | 'grpc'}HealthCheck`, Schema>> = {
  httpHealthCheck: httpCheck,
  httpsHealthCheck: httpCheck,
  http2HealthCheck: httpCheck,
  tcpHealthCheck: check('TcpHealthCheck', 'A connection that must open.', {
    request: string({ description: 'What to send.', ...TEXT }),
    response,
    proxyHeader,
  }),
  grpcHealthCheck: check('GrpcHealthCheck', "A call of gRPC's health service.", {
    grpcServiceName: string({ description: 'The service to ask about.', ...TEXT }),
  }),
};

const type = oneOf(['TCP', 'HTTP', 'HTTPS', 'HTTP2', 'GRPC'], {
  title: 'HealthCheckType',
  description: 'The protocol.',
});

const config = withRule(
  object({ type: required(type), ...CHECKS }, { title: 'HealthCheckConfig', description: 'What is checked.' }),
  'must have the check that its type names, and no other',
  (value) => Object.keys(value).length === 2 && `${value.type.toLowerCase()}HealthCheck` in value,
);

const settings = withRule(
  object(
    {
      checkIntervalSec: integer({ description: 'The seconds between checks; 5 without it.', ...SECONDS }),
      timeoutSec: integer({ description: 'The seconds that a check may take; 5 without it.', ...SECONDS }),
      healthyThreshold: integer({ description: 'How many successes in a row make a pod healthy.', ...COUNT }),
      unhealthyThreshold: integer({ description: 'How many failures in a row make it unhealthy.', ...COUNT }),
      config,
      logConfig: object({ enabled: boolean('Whether checks are logged.') }, 'Logs of the checks.'),
    },
    { title: 'HealthCheckSettings', propName: 'defaults', description: 'The settings.' },
  ),
  'must not have a timeoutSec above its checkIntervalSec (each is 5 unless given)',
  ({ checkIntervalSec = DEFAULT_SECONDS, timeoutSec = DEFAULT_SECONDS }) => timeoutSec <= checkIntervalSec,
);

export const HEALTH_CHECK_POLICY = gkeKind(
  'HealthCheckPolicy',
  "How a Google load balancer checks a Service's pods. It ignores readiness probes, and without this wants 200 at `/`.",
  { targetRef: POLICY_TARGET, default: settings },
);
