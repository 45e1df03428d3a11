import { Place } from '../../../manifests/resource';
import { UpstreamSettings } from '../resources/apisix-upstream';
import { BackendPolicySpec } from '../resources/policies';
import { HealthChecks } from './data-plane/config';
import { secondsOf } from './durations';
import { Translation } from './translation';

type HealthCheck = NonNullable<UpstreamSettings['healthCheck'] | BackendPolicySpec['healthCheck']>;

/** What the `healthy` and `unhealthy` blocks of both API versions can hold. */
interface Block {
  readonly httpCodes?: readonly number[];
  readonly successes?: number;
  readonly httpFailures?: number;
  readonly tcpFailures?: number;
  readonly timeout?: number;
  readonly timeouts?: number;
  readonly interval?: string;
}

/**
 * Zeros are left out on the way, and a block that is not written is sent empty, so APISIX's defaults apply to both.
 * `place` is the `healthCheck` field.
 */
export function translateHealthCheck(translation: Translation, check: HealthCheck, place: Place): HealthChecks {
  const { active, passive } = check;
  if (active.requestHeaders?.length) {
    const message = 'the controller and its sync tool disagree on the name of requestHeaders: remove it';
    translation.blockSync(place.at('active', 'requestHeaders'), message);
  }
  if (active.strictTLS === false) {
    translation.report('apisix-field-ignored', place.at('active', 'strictTLS'), 'probes always verify certificates');
  }

  const rule = (block: Block = {}, at: Place) => {
    const stray = block.httpCodes?.find((status) => status < 200 || status > 599);
    if (stray !== undefined) translation.blockSync(at.at('httpCodes'), `the status ${stray} is outside 200 to 599`);
    return {
      httpStatuses: block.httpCodes,
      successes: block.successes || undefined,
      httpFailures: block.httpFailures || undefined,
      tcpFailures: block.tcpFailures || undefined,
      timeouts: block.timeouts || block.timeout || undefined,
    };
  };
  const probeRule = (state: 'healthy' | 'unhealthy') => {
    const block = active[state];
    const interval = Math.max(1, Math.trunc(secondsOf(block?.interval)));
    return { ...rule(block, place.at('active', state)), interval };
  };

  return {
    active: {
      type: active.type,
      timeout: probeTimeout(translation, active.timeout, place.at('active', 'timeout')),
      host: active.host || undefined,
      port: active.port,
      httpPath: active.httpPath || undefined,
      healthy: probeRule('healthy'),
      unhealthy: probeRule('unhealthy'),
    },
    passive: passive && {
      type: passive.type,
      healthy: rule(passive.healthy, place.at('passive', 'healthy')),
      unhealthy: rule(passive.unhealthy, place.at('passive', 'unhealthy')),
    },
  };
}

function probeTimeout(translation: Translation, timeout: number | string | undefined, place: Place) {
  const seconds = typeof timeout === 'number' ? timeout / 1e9 : secondsOf(timeout);
  if (seconds > 0 && seconds < 1) {
    const written = typeof timeout === 'number' ? `${timeout} nanoseconds` : timeout;
    translation.report('timeout-not-as-written', place, `${written} is under a second, so APISIX's 1s applies`);
  }
  return Math.trunc(seconds) || undefined;
}
