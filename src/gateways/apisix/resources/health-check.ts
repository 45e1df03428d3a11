import { PORT_RANGE } from '../../../manifests/core-kinds';
import {
  boolean, Fields, integer, list, object, oneOf, required, Schema, string, withDefault,
} from '../../../manifests/schema';

function threshold(description: string, minimum = 0) {
  return integer({ minimum, maximum: 254, description });
}

export const timeoutThreshold = threshold('How many timeouts make a node unhealthy.', 1);

const type = withDefault(
  oneOf(['http', 'https', 'tcp'], { title: 'HealthCheckType', description: 'The protocol that is judged.' }),
  'http',
);

const healthy = {
  httpCodes: list(integer(), { minItems: 1, description: 'The statuses that count as a success, from 200 to 599.' }),
  successes: threshold('How many successes make a node healthy again.'),
};

const unhealthy = {
  httpCodes: list(integer(), { minItems: 1, description: 'The statuses that count as a failure, from 200 to 599.' }),
  httpFailures: threshold('How many such statuses make a node unhealthy.'),
  tcpFailures: threshold('How many failed connections make a node unhealthy.'),
};

const interval = string('The time between probes of a node in this state: `1s` or more.');
const RECOVERY = 'When a node counts as healthy.';
const FAILURE = 'When a node counts as unhealthy.';

const activeHealthy = object({ ...healthy, interval }, { title: 'ActiveHealthy', description: RECOVERY });
const passiveHealthy = object(healthy, { title: 'PassiveHealthy', description: RECOVERY });

/** The two API versions differ in the type of the probe's timeout, and in the name of one threshold. */
export function healthCheck<Timeout, Threshold extends Fields>(
  prefix: string,
  timeout: Schema<Timeout>,
  timeouts: Threshold,
) {
  const active = object(
    {
      type,
      timeout,
      concurrency: integer({ minimum: 0, description: 'How many nodes are probed at once.' }),
      host: string("The probe's Host header."),
      port: integer({ ...PORT_RANGE, description: "The port to probe, if not the node's own." }),
      httpPath: string('The path to probe.'),
      strictTLS: boolean('Probes always verify certificates: false has no effect.'),
      requestHeaders: list(string(), 'Leave this out: with it, the sync is refused for the whole gateway.'),
      healthy: activeHealthy,
      unhealthy: object(
        { ...unhealthy, ...timeouts, interval },
        { title: `${prefix}ActiveUnhealthy`, description: FAILURE },
      ),
    },
    { title: `${prefix}ActiveHealthCheck`, description: 'Probes that APISIX sends.' },
  );
  const passive = object(
    {
      type,
      healthy: passiveHealthy,
      unhealthy: object({ ...unhealthy, ...timeouts }, { title: `${prefix}PassiveUnhealthy`, description: FAILURE }),
    },
    { title: `${prefix}PassiveHealthCheck`, description: 'Judges nodes by their answers to real requests.' },
  );
  return object(
    { active: required(active), passive },
    { title: `${prefix}HealthCheck`, description: 'Takes failing nodes out of rotation.' },
  );
}
