import { Cluster } from '../../../../manifests/cluster';
import { INGRESS } from '../../../../manifests/ingress';
import { Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { didYouMean } from '../../../../manifests/spelling';
import { HTTP_ROUTE } from '../../../gateway-api/resources/http-route';
import { HTTP_ROUTE_POLICY } from '../../resources/policies';
import { RouteConfig } from '../data-plane/config';
import { report } from '../report';
import { Aim, aimsOf, byRoute, policiesOf } from './targets';

type RoutePolicy = Resource<Infer<typeof HTTP_ROUTE_POLICY.body>>;

/** The HTTPRoutePolicies, by the HTTPRoute or Ingress that they are for. */
export class RoutePolicies {
  private readonly aims: Map<string, Aim<RoutePolicy>[]>;

  constructor(private readonly cluster: Cluster) {
    const policies = cluster.all(HTTP_ROUTE_POLICY);
    this.aims = byRoute(cluster, aimsOf(policies).filter((aim) => this.isSupported(aim)));
    for (const policy of policies) {
      policy.body.spec?.vars?.forEach((expression, index) => {
        if (isReadable(expression)) return;
        const place = policy.at('spec', 'vars', index);
        report(cluster, 'policy-condition-dropped', place, 'it is not made of strings and lists alone');
      });
    }
  }

  /** The policies of each rule. One that is in conflict on any rule is dropped from all of them. */
  public ofRules(route: Resource, ruleNames: readonly (string | undefined)[]): RoutePolicy[][] {
    const aims = this.aims.get(route.object) ?? [];
    for (const { sectionName, place } of aims) {
      if (!sectionName || ruleNames.includes(sectionName)) continue;
      const hint = didYouMean(sectionName, ruleNames.filter((name) => name !== undefined));
      report(this.cluster, 'policy-not-attached', place, `${route.object} has no rule named ${sectionName}.${hint}`);
    }
    const byRule = ruleNames.map((name) => policiesOf(aims.filter(({ sectionName = name }) => sectionName === name)));
    const dropped = new Set(byRule.filter((policies) => this.areInConflict(route, policies)).flat());
    return byRule.map((policies) => policies.filter((policy) => !dropped.has(policy)));
  }

  public ofIngress(ingress: Resource): RoutePolicy[] {
    const aims = this.aims.get(ingress.object) ?? [];
    for (const { place } of aims.filter(({ sectionName }) => sectionName)) {
      report(this.cluster, 'apisix-field-ignored', place.at('sectionName'), 'it applies to every path of an Ingress');
    }
    const policies = policiesOf(aims);
    return this.areInConflict(ingress, policies) ? [] : policies;
  }

  private areInConflict(target: Resource, [first, ...others]: readonly RoutePolicy[]): boolean {
    const rival = others.find(({ body }) => body.spec!.priority !== first.body.spec!.priority);
    if (!rival) return false;
    const message = `${first.object} gives ${target.object} another priority, so neither applies`;
    report(this.cluster, 'policies-conflict', rival.at('spec', 'priority'), message);
    return true;
  }

  private isSupported({ group, kind, place }: Aim<RoutePolicy>): boolean {
    if ([HTTP_ROUTE, INGRESS].some((each) => each.group === group && each.kind === kind)) return true;
    const message = `the target must be an HTTPRoute of ${HTTP_ROUTE.group}, or an Ingress of ${INGRESS.group}`;
    report(this.cluster, 'policy-not-attached', place, message);
    return false;
  }
}

export function withPolicies(route: RouteConfig, policies: readonly RoutePolicy[]): RouteConfig {
  if (policies.length === 0) return route;
  const conditions = policies.flatMap(({ body }) => body.spec!.vars ?? []).filter(isReadable);
  return { ...route, priority: policies[0].body.spec!.priority ?? 0, vars: [...(route.vars ?? []), ...conditions] };
}

function isReadable(expression: unknown): boolean {
  return Array.isArray(expression) && expression.every((item) => typeof item === 'string' || isReadable(item));
}
