import { LimitFacts } from '../../../../proxy/filter';
import { Counters } from '../../../../proxy/limits/counters';
import { FixedWindow } from '../../../../proxy/limits/fixed-window';
import { SlidingWindow } from '../../../../proxy/limits/sliding-window';
import { lazy } from '../../../../proxy/lazy';
import { Reply } from '../../../../proxy/messages';
import { SPIKE_ARREST } from '../../resources';
import { fault } from '../faults';
import { ObjectOf } from '../objects';
import { Run } from '../run';
import { variable } from '../variables';
import { ReadPolicy } from './policy';

interface Rate {
  readonly count: number;
  readonly periodMs: number;
  violation(): Reply;
}

function parseRate(text: string | undefined): Rate | undefined {
  const [, digits, unit] = /^(\d{1,15})(ps|pm)$/.exec(text?.trim() ?? '') ?? [];
  const count = Number(digits);
  if (!(count > 0)) return undefined;
  const allowed = `MessageRate{capacity=${count}, period=${unit === 'ps' ? 'Seconds' : 'Minutes'}}`;
  const violation = () =>
    fault(429, 'policies.ratelimit.SpikeArrestViolation', `Spike arrest violation. Allowed rate : ${allowed}`);
  return { count, periodMs: unit === 'ps' ? 1000 : 60_000, violation: lazy(violation) };
}

type Admit = (run: Run, key: string, rate: Rate) => boolean;

function sliding(): Admit {
  const [seconds, minutes] = [0, 1].map(() => new Counters('shared', () => new SlidingWindow()));
  return ({ exchange }, key, { count, periodMs }) =>
    (periodMs === 1000 ? seconds : minutes).of(exchange, key).take(exchange.now, count, periodMs);
}

function smoothed(): Admit {
  const gaps = new Counters('replica', () => new FixedWindow());
  return ({ exchange }, key, { count, periodMs }) =>
    gaps.of(exchange, key).take(exchange.now, 1, exchange.now + periodMs / count);
}

export const spikeArrest: ReadPolicy<ObjectOf<typeof SPIKE_ARREST>> = (resource, reading) => {
  const { peakMessageRate, useEffectiveCount, identifier = {} } = resource.body.spec;
  const { ref, value } = peakMessageRate;
  const place = resource.at('spec', 'peakMessageRate');
  const fixed = parseRate(value);
  if (!fixed && (value !== undefined || !ref)) {
    reading.refuse(
      'apigee-invalid-policy',
      place,
      'the rate must be a positive integer and "ps" or "pm", such as "30ps"',
    );
  }
  if (!useEffectiveCount) reading.report('apigee-rate-smoothing', resource.at('spec'), 'useEffectiveCount is not true');

  const variableRate = reading.prop({ ref }, place);
  const keyOf = reading.prop(identifier, resource.at('spec', 'identifier'));
  const admit = useEffectiveCount ? sliding() : smoothed();
  const unresolved = fault(
    500,
    'policies.ratelimit.FailedToResolveSpikeArrestRate',
    `Failed to resolve Spike Arrest Rate reference ${ref} in SpikeArrest policy ${resource.name}`,
  );

  return {
    role: 'limit',
    limit: fixed && factsOf(fixed, useEffectiveCount, identifier.ref),
    probes: () => (ref ? [variable(ref).probe?.('1pm') ?? {}] : []),
    run(run) {
      const text = variableRate(run);
      const rate = text === null ? fixed : parseRate(text);
      if (rate) return admit(run, keyOf(run) ?? '', rate) ? undefined : rate.violation();
      if (text === null) return unresolved;
      run.exchange.cannotModel(`a rate in ${ref} that is not valid (${resource.object})`);
      return undefined;
    },
  };
};

function factsOf({ count, periodMs }: Rate, isShared: boolean, identifier = 'all'): LimitFacts {
  const header = /^request\.header\.(.+?)(?:\.values\.string)?$/.exec(identifier)?.[1].toLowerCase();
  const isCaller = identifier === 'client_id' || identifier === 'developer.app.name';
  const key = header ? `header:${header}` : isCaller ? 'consumer' : identifier;
  if (isShared) return { count, windowMs: periodMs, key, perReplica: false };
  return { count: 1, windowMs: periodMs / count, key, perReplica: true };
}
