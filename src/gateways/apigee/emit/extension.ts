import { ApiObject } from 'cdk8s';
import { Refusal } from '../../../constructs/emitter';
import { MatchIntent } from '../../../constructs/intent';
import { subjectOf } from '../../../constructs/match';
import { PlannedObject } from '../../../constructs/planned-object';
import { markChanged } from '../../../constructs/revision';
import { GATEWAY } from '../../gateway-api/resources/gateway';
import {
  APIGEE_GATEWAY_POLICY,
  APIM_EXTENSION_POLICY,
  APIM_GROUP,
  APIM_TEMPLATE,
  APIM_TEMPLATE_RULE,
  EXTENSION_EVENTS,
  EXTENSION_TIMEOUT_MS,
} from '../resources';
import { Claims, claimsOf } from './claims';
import { isExpressible } from './conditions';
import { sectionsOf } from './flows';
import { HttpOwner, isProduct, matchesOf } from './owners';
import { PolicyPlan } from './policy-plan';
import { Installation, metadataIn, refTo, Site } from './site';
import { plansOf, Step, Steps } from './steps';
import { ruleRefusals, ruleSpec } from './template-rule';

/** What Apigee is given for itself, beyond the time that its policies may wait. */
const BASE_TIMEOUT_MS = 1000;

/** Apigee's side of a gateway: the extension policy and, once there is a policy, the template and its binding. */
export class Extension {
  public readonly policy: ApiObject;

  private readonly ofGateway: Steps;
  private readonly ofRoutes = new Map<HttpOwner, readonly Step[]>();
  private readonly claims: () => Claims;
  private hasTemplate = false;

  constructor(
    site: Site,
    private readonly installation: Installation,
  ) {
    const { scope, apimNamespace } = installation;
    this.claims = site.intents.planned(() => new Claims(site.intents));
    this.ofGateway = new Steps(installation, apimNamespace, () => routingHeaders(site.intents.routes));
    this.policy = new PlannedObject(
      scope,
      'Extension',
      APIM_EXTENSION_POLICY,
      metadataIn(apimNamespace, installation),
      () => ({
        spec: {
          targetRef: { kind: GATEWAY.kind, name: site.name, namespace: site.namespace },
          location: installation.location,
          apigeeEnv: installation.environment,
          failOpen: installation.failOpen,
          timeout: `${this.timeoutMs()}ms`,
          defaultSecurityEnabled: site.intents.products.length > 0,
          supportedEvents: this.steps().some(({ plan }) => plan.needsBodies) ? EXTENSION_EVENTS : undefined,
        },
      }),
    );
  }

  public addPolicy(plan: PolicyPlan): void {
    this.ofGateway.addPolicy('policies', plan);
    this.ensureTemplate();
    markChanged(this.installation.scope);
  }

  public addRoute(owner: HttpOwner): void {
    const steps = new Steps(owner, this.installation.apimNamespace, () => routingHeaders([owner]));
    steps.addLimits(owner);
    plansOf(owner.extensions).forEach((plan) => steps.addPolicy('extensions', plan));
    if (steps.all.length === 0) return;
    this.ofRoutes.set(owner, steps.all);
    this.ensureTemplate();
  }

  public *refusals(): Iterable<Refusal> {
    const { scope, templateRule, serviceAccount } = this.installation;
    yield* ruleRefusals(scope, templateRule, this.steps());
    for (const { owner, prop } of this.steps().filter(({ plan }) => plan.needsServiceAccount && !serviceAccount)) {
      yield {
        scope: owner.scope,
        prop,
        why: 'a Google token is made for a service account',
        wayOut: "set the gateway's serviceAccount",
      };
    }
    const waitMs = this.longestWaitMs();
    if (waitMs >= this.timeoutMs()) {
      const why = `policies may take ${waitMs} ms over one message, and the load balancer waits ${this.timeoutMs()} ms`;
      yield {
        scope,
        prop: 'timeout',
        why,
        wayOut: "shorten the policies' own limits, or raise timeout (to 10 seconds at most)",
      };
    }
    for (const [owner, [{ prop }]] of this.ofRoutes) {
      const rivals = claimsOf(owner).flatMap((claim) => this.claims().outranking(claim));
      for (const rival of new Set([owner, ...rivals.map((claim) => claim.owner)])) {
        const match = matchesOf(rival).find((each) => !isExpressible(each));
        if (!match) continue;
        const why = `Apigee's conditions cannot repeat the match on ${subjectOf(match)} of ${rival.scope.node.path}`;
        yield {
          scope: owner.scope,
          prop,
          why,
          wayOut: 'give that match a plain name, and a value with no quote or backslash',
        };
      }
    }
  }

  private steps(): Step[] {
    return [...this.ofGateway.all, ...[...this.ofRoutes.values()].flat()];
  }

  private timeoutMs(): number {
    return this.installation.timeoutMs ?? Math.min(BASE_TIMEOUT_MS + this.longestWaitMs(), EXTENSION_TIMEOUT_MS.max);
  }

  private longestWaitMs(): number {
    const waits = (['REQUEST', 'RESPONSE'] as const).map((direction) => {
      const total = (steps: readonly Step[]) =>
        steps.reduce((sum, { plan }) => sum + (plan.directions.includes(direction) ? (plan.waitMs ?? 0) : 0), 0);
      return (
        total(this.ofGateway.all) + [...this.ofRoutes.values()].reduce((most, steps) => Math.max(most, total(steps)), 0)
      );
    });
    return Math.max(...waits);
  }

  private ensureTemplate(): void {
    if (this.hasTemplate) return;
    this.hasTemplate = true;
    const { scope, apimNamespace, serviceAccount, templateRule } = this.installation;
    const metadata = metadataIn(apimNamespace, this.installation);
    const existing = templateRule?.existingName;
    const ruleName =
      existing ??
      new PlannedObject(scope, 'TemplateRule', APIM_TEMPLATE_RULE, metadata, () => ({
        spec: ruleSpec(templateRule, this.steps()),
      })).name;
    const template = new PlannedObject(scope, 'Template', APIM_TEMPLATE, metadata, () => ({
      spec: {
        apimTemplateRule: {
          group: APIM_GROUP,
          kind: APIM_TEMPLATE_RULE.kind,
          name: ruleName,
          namespace: apimNamespace,
        },
        templates: sectionsOf(this.ofGateway.all, this.ofRoutes, this.claims),
      },
      external: existing ? [`${APIM_TEMPLATE_RULE.kind}/${existing}`] : [],
    }));
    const binding = { ref: refTo(template), targetRef: refTo(this.policy), serviceAccount };
    new PlannedObject(scope, 'Binding', APIGEE_GATEWAY_POLICY, metadata, () => ({ spec: binding }));
  }
}

function routingHeaders(owners: readonly HttpOwner[]): string[] {
  const matches = owners.flatMap((owner): readonly MatchIntent[] =>
    isProduct(owner) ? [] : [...owner.matches, ...(owner.canary?.overrides ?? [])],
  );
  const names = matches.flatMap((match) =>
    match.on === 'header' ? match.name : match.on === 'cookie' ? 'cookie' : [],
  );
  return [...new Set(names)].sort();
}
