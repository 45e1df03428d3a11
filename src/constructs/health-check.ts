import { Duration } from 'cdk8s';
import { ensure, urlPath, wholeNumber, wholeSeconds } from './arguments';
import { HealthCheckIntent } from './intent';
import { DURATION, NUMBER, required, struct, TEXT } from './shapes';

/** A probe that the gateway itself sends to each pod. */
export interface HealthCheck {
  /** The path to GET. A healthy pod answers 200. */
  readonly path: string;
  /**
   * The time between probes.
   * @default Duration.seconds(10)
   */
  readonly interval?: Duration;
  /**
   * How long a probe may take.
   * @default - 5 seconds, or the interval if that is shorter
   */
  readonly timeout?: Duration;
  /**
   * How many good probes in a row make a pod healthy.
   * @default 2
   */
  readonly healthyThreshold?: number;
  /**
   * How many bad probes in a row make a pod unhealthy.
   * @default 2
   */
  readonly unhealthyThreshold?: number;
}

export const HEALTH_CHECK = struct<HealthCheck>({
  path: required(TEXT),
  interval: DURATION,
  timeout: DURATION,
  healthyThreshold: NUMBER,
  unhealthyThreshold: NUMBER,
});

export function healthCheckIntent(check: HealthCheck): HealthCheckIntent {
  const intervalSeconds = check.interval ? wholeSeconds('healthCheck.interval', check.interval) : 10;
  const timeoutSeconds = check.timeout
    ? wholeSeconds('healthCheck.timeout', check.timeout)
    : Math.min(5, intervalSeconds);
  ensure(timeoutSeconds <= intervalSeconds, 'healthCheck.timeout must not be longer than its interval');
  return {
    path: urlPath('healthCheck.path', check.path),
    intervalSeconds,
    timeoutSeconds,
    healthyThreshold: wholeNumber('healthCheck.healthyThreshold', check.healthyThreshold ?? 2, 1, 10),
    unhealthyThreshold: wholeNumber('healthCheck.unhealthyThreshold', check.unhealthyThreshold ?? 2, 1, 10),
  };
}
