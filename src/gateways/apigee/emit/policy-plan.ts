import { Kind } from '../../../manifests/kind';
import { Draft } from '../../../manifests/schema';

export type Direction = 'REQUEST' | 'RESPONSE';

/** What a policy may need to know of the place where it is used. */
export interface PolicyContext {
  /** The name of its object. */
  readonly name: string;
  /** The request headers that choose among the backends behind it. */
  readonly routingHeaders: readonly string[];
}

/** A policy's object and its place in the template. */
export interface PolicyPlan {
  readonly kind: Kind<{ readonly spec?: unknown }>;
  readonly directions: readonly Direction[];
  readonly condition?: string;
  /** It can answer in the backend's place, so it must follow every check. */
  readonly runsLast?: boolean;
  readonly needsBodies?: boolean;
  readonly needsServiceAccount?: boolean;
  /** The longest that it can hold a message up. */
  readonly waitMs?: number;
  spec(context: PolicyContext): object;
}

interface PolicyOptions {
  readonly flow?: Direction;
  readonly condition?: string;
  readonly specOverrides?: object;
}

/** The flow variables and script properties that hold a body. */
const BODY_VARIABLE = /\.(content|formparam)\b|(request|response)\.body\b/i;

export function planPolicy<Spec>(
  kind: Kind<{ readonly spec: Spec }>,
  { flow = 'REQUEST', condition, specOverrides }: PolicyOptions,
  specOf: (context: PolicyContext) => Draft<Spec> & object,
  traits: Partial<Omit<PolicyPlan, 'kind' | 'spec'>> = {},
): PolicyPlan {
  const spec = (context: PolicyContext) => ({ ...specOf(context), ...specOverrides });
  const namesBody = BODY_VARIABLE.test(JSON.stringify([condition, spec({ name: '', routingHeaders: [] })]));
  return { kind, directions: [flow], condition, spec, ...traits, needsBodies: traits.needsBodies || namesBody };
}
