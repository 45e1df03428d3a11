import { Emitter, Refusal } from '../../../constructs/emitter';
import { IExtension } from '../../../constructs/extension';
import { HostIntent, ProductIntent, RouteIntent, TierIntent } from '../../../constructs/intent';
import { HTTP_ROUTE } from '../../gateway-api/resources/http-route';
import { Extension } from './extension';
import { GatewayObjects } from './gateway-objects';
import { addGrants } from './grants';
import { hostRefusals } from './host-refusals';
import { HttpRoutes, servicesOf } from './http-routes';
import { limitProp } from './limits';
import { matchRefusals } from './match-refusals';
import { HttpOwner, httpOwners, isProduct } from './owners';
import { PolicyPlan } from './policy-plan';
import { addTier, productRefusals } from './products';
import { objectionsTo, refusalsOf } from './route-refusals';
import { ServicePolicies } from './service-policies';
import { Installation, Site, sitesBeside } from './site';
import { plansOf } from './steps';

/** Emits what needs only GKE, and so works on a Gateway that is made elsewhere too. */
abstract class GkeEmitter implements Emitter {
  protected readonly routes = new Map<HttpOwner, HttpRoutes>();
  private readonly services: ServicePolicies;

  constructor(protected readonly site: Site) {
    sitesBeside(site).push(site);
    this.services = new ServicePolicies(site);
  }

  public addRoute(owner: HttpOwner): void {
    this.routes.set(owner, new HttpRoutes(this.site, owner));
    addGrants(owner, HTTP_ROUTE.kind, 'Service', servicesOf(owner));
    this.services.add(owner);
  }

  public reads(extension: IExtension): boolean {
    return plansOf([extension]).length > 0;
  }

  public *refusals(): Iterable<Refusal> {
    const { intents } = this.site;
    for (const owner of httpOwners(intents)) yield* refusalsOf(owner, objectionsTo(owner));
    yield* matchRefusals(this.site);
    yield* this.services.refusals();
    for (const { scope } of intents.streamRoutes) {
      yield {
        scope,
        prop: 'StreamRoute',
        why: 'GKE Gateway carries only HTTP',
        wayOut: 'use a Service of type LoadBalancer',
      };
    }
    for (const { scope, tier } of intents.consumers) {
      const wayOut = 'create the app in Apigee, and give it to the simulator under `apps`';
      yield {
        scope,
        prop: tier ? 'addConsumer' : 'Consumer',
        why: 'apps and their keys live outside Kubernetes',
        wayOut,
      };
    }
  }
}

export class ExternalGatewayEmitter extends GkeEmitter {
  public override *refusals(): Iterable<Refusal> {
    yield* super.refusals();
    const { intents, namespace, name } = this.site;
    const why = `the Gateway ${namespace}/${name} is made elsewhere, with its listeners and its one Apigee template`;
    const refuse = ({ scope }: HostIntent | HttpOwner, prop: string) => ({
      scope,
      prop,
      why,
      wayOut: 'move it to the app that makes the gateway',
    });
    for (const host of intents.hosts) yield refuse(host, 'addHost');
    for (const owner of httpOwners(intents)) {
      if (isProduct(owner)) yield refuse(owner, 'ApiProduct');
      if (!isProduct(owner) && owner.rateLimit) yield refuse(owner, limitProp(owner));
      if (plansOf(owner.extensions).length > 0) yield refuse(owner, 'extensions');
    }
  }
}

export class ApigeeEmitter extends GkeEmitter {
  private readonly gateway: GatewayObjects;
  private readonly extension: Extension;

  constructor(
    site: Site,
    private readonly installation: Installation,
  ) {
    super(site);
    this.gateway = new GatewayObjects(site, installation);
    this.extension = new Extension(site, installation);
  }

  public override addRoute(owner: RouteIntent | ProductIntent): void {
    super.addRoute(owner);
    this.extension.addRoute(owner);
  }

  public addProduct(product: ProductIntent): void {
    this.addRoute(product);
  }

  public addTier(tier: TierIntent): void {
    addTier(tier, this.extension.policy);
    this.routes.get(tier.product)!.update();
  }

  public addHost(host: HostIntent): void {
    this.gateway.addHost(host);
    this.routes.forEach((routes) => routes.update());
  }

  public addPolicy(plan: PolicyPlan): void {
    this.extension.addPolicy(plan);
  }

  public override *refusals(): Iterable<Refusal> {
    yield* super.refusals();
    yield* hostRefusals(this.site.intents, this.installation.sslPolicy);
    yield* productRefusals(this.site, this.installation.apimNamespace);
    yield* this.extension.refusals();
  }
}
