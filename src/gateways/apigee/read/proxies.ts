import { Resource } from '../../../manifests/resource';
import { entryOf, groupBy } from '../../../proxy/collections';
import { APIGEE_BACKEND_SERVICE, APIGEE_GATEWAY_POLICY, APIM_EXTENSION_POLICY, APIM_TEMPLATE } from '../resources';
import { ApigeeProxy } from './extension';
import { APIGEE_FINDINGS } from './findings';
import { Outline, outlineOf } from './flows/outline';
import { Template } from './flows/template';
import { ApimObjects, ObjectOf } from './objects';
import { POLICY_KINDS } from './policies';
import { Stores } from './policies/stores';
import { Product, readCatalog } from './security/catalog';
import { Security } from './security/security';
import { DeveloperApp } from './settings';
import { Reading } from './reading';

export type ProxyOwner = ObjectOf<typeof APIM_EXTENSION_POLICY> | ObjectOf<typeof APIGEE_BACKEND_SERVICE>;

interface Binding {
  readonly resource: ObjectOf<typeof APIGEE_GATEWAY_POLICY>;
  readonly template: Resource | 'external';
}

const MAX_PROXIES_PER_ENVIRONMENT = 50;

/** Everything on Apigee's side: one proxy for each extension policy or backend service. */
export class ApigeeProxies {
  private readonly catalog: Map<string, Product[]>;
  private readonly outlines: Map<Resource, Outline>;
  private readonly bindings = new Map<string, Binding[]>();
  private readonly proxies = new Map<Resource, ApigeeProxy>();
  private readonly stores = new Stores();

  constructor(
    private readonly objects: ApimObjects,
    private readonly apps: readonly DeveloperApp[],
  ) {
    this.catalog = readCatalog(objects);
    this.outlines = new Map(objects.all(APIM_TEMPLATE).map((template) => [template, outlineOf(template, objects)]));
    this.reportUnused(new Set(objects.all(APIGEE_GATEWAY_POLICY).map((resource) => this.bind(resource))));

    const owners = [...objects.all(APIM_EXTENSION_POLICY), ...objects.all(APIGEE_BACKEND_SERVICE)];
    for (const owner of owners) this.proxies.set(owner, this.deploy(owner));
    for (const [environment, sharing] of groupBy(owners, ({ body }) => body.spec.apigeeEnv)) {
      if (environment === undefined || sharing.length <= MAX_PROXIES_PER_ENVIRONMENT) continue;
      const message = `${sharing.length} extension policies use ${environment}, and ${MAX_PROXIES_PER_ENVIRONMENT} may`;
      objects.cluster.report(APIGEE_FINDINGS['apigee-over-limit'], sharing.at(-1)!.at('spec', 'apigeeEnv'), message);
    }
  }

  public of(owner: ProxyOwner): ApigeeProxy {
    return this.proxies.get(owner)!;
  }

  public productsOf(owner: ProxyOwner): readonly Product[] {
    return this.catalog.get(owner.key) ?? [];
  }

  private bind(resource: Binding['resource']): Resource | 'external' | undefined {
    const { ref, targetRef } = resource.body.spec;
    const template = this.objects.resolve(ref, resource.at('spec', 'ref'), [APIM_TEMPLATE.kind]);
    const target = this.objects.resolveProxy(targetRef, resource.at('spec', 'targetRef'), [APIM_EXTENSION_POLICY.kind]);
    if (template && target) entryOf(this.bindings, target, () => []).push({ resource, template });
    return template;
  }

  private reportUnused(bound: ReadonlySet<unknown>): void {
    const unused = (resource: Resource, message: string) =>
      this.objects.cluster.report(APIGEE_FINDINGS['apigee-unused-object'], resource, message);
    const steps = [...this.outlines.values()].flatMap(({ flows }) => flows.flatMap((flow) => flow.steps));
    const listed = new Set(steps.map(({ policy }) => policy));
    for (const template of this.outlines.keys()) {
      if (!bound.has(template)) unused(template, 'no ApigeeGatewayPolicy binds it');
    }
    // A template that is made elsewhere may list any of them.
    for (const policy of bound.has('external') ? [] : POLICY_KINDS.flatMap((kind) => this.objects.named(kind))) {
      if (!listed.has(policy)) unused(policy, 'no ApimTemplate lists it');
    }
  }

  private deploy(owner: ProxyOwner): ApigeeProxy {
    const { cluster } = this.objects;
    const { defaultSecurityEnabled, apigeeEnv } = owner.body.spec;
    const security = defaultSecurityEnabled ? new Security(owner, this.productsOf(owner), this.apps) : undefined;
    const [binding, rival] = this.bindings.get(owner.key) ?? [];
    if (!binding) return { security };

    const reading = new Reading(cluster);
    const unknown = (what: string) => {
      reading.notModelled(binding.resource.at(), what);
      return { security, doubt: `${what} (${binding.resource.object})` };
    };
    if (rival) {
      reading.report(
        'apigee-conflict',
        rival.resource.at('spec', 'targetRef'),
        `${binding.resource.object} has the same target`,
      );
      return unknown('two templates on one extension policy');
    }
    if (binding.template === 'external') return unknown('a template that is not in the manifests');
    const outline = this.outlines.get(binding.template)!;
    if (!outline.isDeployed) return { security };

    const { serviceAccount } = binding.resource.body.spec;
    const deployment = {
      proxy: owner.key,
      environment: apigeeEnv ?? owner.object,
      serviceAccount,
      stores: this.stores,
    };
    const template = new Template(outline, cluster, deployment);
    return template.isRefused
      ? { ...unknown('a template that Apigee would refuse'), template }
      : { security, template };
  }
}
