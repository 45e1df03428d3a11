import { IConstruct } from 'constructs';
import { Refusal } from '../../../constructs/emitter';
import { TemplateRule } from './site';
import { Step } from './steps';

/** Without a rule from the user, one that allows just what the template uses. */
export function ruleSpec(rule: TemplateRule | undefined, steps: readonly Step[]) {
  return {
    requiredList: rule?.requiredKinds ?? [],
    allowList: rule ? (rule.allowedKinds ?? []) : [...kindsOf(steps)].sort(),
    denyList: rule?.deniedKinds ?? [],
  };
}

export function* ruleRefusals(
  gateway: IConstruct,
  rule: TemplateRule | undefined,
  steps: readonly Step[],
): Iterable<Refusal> {
  const { requiredList, allowList, denyList } = ruleSpec(rule, steps);
  const used = kindsOf(steps);
  for (const kind of requiredList.filter((each) => !used.has(each))) {
    yield {
      scope: gateway,
      prop: 'templateRule',
      why: `it requires a ${kind} policy, and there is none`,
      wayOut: 'add one',
    };
  }
  for (const { owner, prop, plan } of steps) {
    const { kind } = plan.kind;
    const isDenied = denyList.includes(kind);
    if (!isDenied && (requiredList.includes(kind) || allowList.includes(kind))) continue;
    const why = `the gateway's templateRule ${isDenied ? 'denies' : 'does not allow'} ${kind} policies`;
    yield { scope: owner.scope, prop, why, wayOut: `remove it, or have the rule allow ${kind}` };
  }
}

function kindsOf(steps: readonly Step[]): Set<string> {
  return new Set(steps.map(({ plan }) => plan.kind.kind));
}
