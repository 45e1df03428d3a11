import { IConstruct } from 'constructs';
import { Refusal } from '../../../../constructs/emitter';
import { LimitIntent } from '../../../../constructs/intent';
import { Installation } from '../installation';
import { headerNameRefusals } from './text';

export function* limitRefusals(
  { replicas, redis }: Installation,
  scope: IConstruct,
  prop: string,
  { key, perReplica, refusal }: LimitIntent,
): Iterable<Refusal> {
  if (!perReplica && !redis && replicas !== 1) {
    const alternative = prop === 'quota' ? '' : ', or accept that with `perReplica: true`';
    const wayOut = `give the gateway \`redis\`, or \`replicas: 1\` if it has only one${alternative}`;
    yield { scope, prop, why: 'each replica counts by itself', wayOut };
  }
  if (refusal.body !== undefined || refusal.redirectUrl !== undefined) {
    yield {
      scope,
      prop: `${prop}.refusal`,
      why: 'its limits answer with a body of their own',
      wayOut: 'give only a status',
    };
  }
  if (key.kind === 'header') yield* headerNameRefusals(scope, `${prop}.key`, key.name);
}
