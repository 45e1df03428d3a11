import { Place, Resource } from '../../../../manifests/resource';
import { formatPath } from '../../../../manifests/validate';
import { APIM_TEMPLATE, APIM_TEMPLATE_RULE, Ref } from '../../resources';
import { APIGEE_FINDINGS } from '../findings';
import { ApimObjects, ObjectOf } from '../objects';
import { POLICY_KINDS } from '../policies';
import { Direction } from '../run';
import { canonicalKind } from '../spellings';
import { Stage } from './flows';
import { violationsOf } from './rule';

export interface StepOutline {
  readonly place: Place;
  readonly kind: string;
  readonly condition?: string;
  readonly policy?: Resource;
  /** Why what the step does is not known. With no CRD to go by, a policy that our schema refuses may still deploy. */
  readonly doubt?: string;
}

export interface FlowOutline {
  readonly place: Place;
  readonly direction: Direction;
  readonly name: string;
  readonly stage: Stage;
  readonly condition?: string;
  readonly steps: readonly StepOutline[];
}

/** A template with its references followed, before it is bound to any proxy. */
export interface Outline {
  readonly flows: readonly FlowOutline[];
  /** False if a reference leads nowhere or the rule is broken: then none of its policies run. */
  readonly isDeployed: boolean;
}

export function outlineOf(template: ObjectOf<typeof APIM_TEMPLATE>, objects: ApimObjects): Outline {
  const { templates: sections, apimTemplateRule } = template.body.spec;
  const flows = sections.flatMap(({ mode, flows: listed }, section) =>
    listed.map(({ name, condition, policies }, index): FlowOutline => {
      const place = template.at('spec', 'templates', section, 'flows', index);
      const steps = policies.map((ref, position) => stepOf(ref, place.at('policies', position), objects));
      const stage = name === 'preflow' || name === 'postflow' ? name : 'conditional';
      return { place, direction: mode === 'REQUEST' ? 'request' : 'response', name, stage, condition, steps };
    }),
  );
  reportShadowed(flows, objects);

  const steps = flows.flatMap((flow) => flow.steps);
  const rulePlace = template.at('spec', 'apimTemplateRule');
  const rule = apimTemplateRule ? objects.resolve(apimTemplateRule, rulePlace, [APIM_TEMPLATE_RULE.kind]) : 'external';
  const used = new Set(steps.map(({ kind }) => kind));
  const violations = rule instanceof Resource ? violationsOf(rule as ObjectOf<typeof APIM_TEMPLATE_RULE>, used) : [];
  for (const message of violations)
    objects.cluster.report(APIGEE_FINDINGS['apigee-rule-violation'], rulePlace, message);
  const isWhole = steps.every(({ policy, doubt }) => policy ?? doubt);
  return { flows, isDeployed: rule !== undefined && violations.length === 0 && isWhole };
}

function stepOf(ref: Ref & { readonly condition?: string }, place: Place, objects: ApimObjects): StepOutline {
  const kind = canonicalKind(ref.kind);
  const step = { place, kind, condition: ref.condition };
  const policy = objects.resolve(ref, place, POLICY_KINDS);
  if (policy === 'external') return { ...step, doubt: `the ${kind} ${ref.name}, which is not in the manifests` };
  if (objects.isInvalid(ref, place)) return { ...step, doubt: `the ${kind} ${ref.name}, which does not seem valid` };
  const unknown = policy && objects.unknownFieldOf(policy);
  return { ...step, policy, doubt: unknown && `${formatPath(unknown.path)} of the ${kind} ${ref.name}` };
}

function reportShadowed(flows: readonly FlowOutline[], { cluster }: ApimObjects): void {
  const firstWith = new Map<string, FlowOutline>();
  for (const flow of flows.filter(({ stage }) => stage === 'conditional')) {
    const key = `${flow.direction} ${flow.condition?.trim() ?? ''}`;
    const earlier = firstWith.get(`${flow.direction} `) ?? firstWith.get(key);
    if (!earlier) {
      firstWith.set(key, flow);
    } else if (flow.steps.length > 0) {
      const message = `the flow ${earlier.name} comes before ${flow.name}, and takes all of its requests`;
      cluster.report(APIGEE_FINDINGS['apigee-flow-never-runs'], flow.place, message);
    }
  }
}
