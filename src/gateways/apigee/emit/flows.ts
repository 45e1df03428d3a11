import { compareText } from '../../../proxy/collections';
import { Claims, claimsOf } from './claims';
import { anyOf } from './conditions';
import { HttpOwner } from './owners';
import { Direction } from './policy-plan';
import { refTo } from './site';
import { Step } from './steps';

interface Flow {
  readonly name: string;
  readonly condition?: string;
  readonly steps: readonly Step[];
}

/**
 * A template's sections. The gateway's policies run first, then the route's, and caches after all of them. The
 * routes' conditions exclude each other, so it does not matter whether Apigee stops at the first flow that holds.
 */
export function sectionsOf(
  ofGateway: readonly Step[],
  ofRoutes: ReadonlyMap<HttpOwner, readonly Step[]>,
  claims: () => Claims,
) {
  const conditional = [...ofRoutes].flatMap(([owner, steps]) => routeFlows(owner, steps, claims()));
  const flows: Flow[] = [
    { name: 'preflow', steps: ofGateway.filter(({ plan }) => !plan.runsLast) },
    ...conditional.sort((a, b) => compareText(a.name, b.name)),
    { name: 'postflow', steps: ofGateway.filter(({ plan }) => plan.runsLast) },
  ];
  const sections = (['REQUEST', 'RESPONSE'] as const).map((mode) => ({
    mode,
    flows: flows.flatMap((flow) => flowIn(mode, flow)),
  }));
  return sections.filter((section) => section.flows.length > 0);
}

function routeFlows(owner: HttpOwner, steps: readonly Step[], claims: Claims): Flow[] {
  const ordered = [...steps.filter(({ plan }) => !plan.runsLast), ...steps.filter(({ plan }) => plan.runsLast)];
  return owner.hosts.map((host, index) => {
    const own = ordered.filter((step) => (step.host ?? host) === host);
    // A product's paths do not overlap, so one that has no condition is the only one.
    const conditions = claimsOf(owner, [host]).flatMap((claim) => claims.conditionOf(claim) ?? []);
    return {
      name: `${own[0].object.name.replaceAll('.', '-')}-${index + 1}`,
      condition: anyOf(conditions) || undefined,
      steps: own,
    };
  });
}

function flowIn(direction: Direction, { name, condition, steps }: Flow) {
  const policies = steps
    .filter(({ plan }) => plan.directions.includes(direction))
    .map(({ object, plan }) => ({ ...refTo(object), condition: plan.condition }));
  return policies.length > 0 ? [{ name, condition, policies }] : [];
}
