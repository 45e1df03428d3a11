import { Emitter, Refusal } from '../../../constructs/emitter';
import { IExtension } from '../../../constructs/extension';
import { ConsumerIntent, HostIntent, ProductIntent, RouteIntent, StreamRouteIntent } from '../../../constructs/intent';
import { backendsOf } from '../../../constructs/intents';
import { metadataFor } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { Draft, Infer } from '../../../manifests/schema';
import { ApisixPlugin } from '../plugin';
import { APISIX_ROUTE } from '../resources/apisix-route';
import { consumerPlugins, Consumers } from './consumers';
import { emitHost } from './hosts';
import { Installation } from './installation';
import { externalSecrets, PluginEntry } from './plugin-entry';
import { productPlugins, productRules } from './products';
import { backendRefusals } from './refusals/backends';
import { consumerRefusals, replacementRefusals, sharedCredentialRefusals, tierRefusals } from './refusals/consumers';
import { hostRefusals } from './refusals/hosts';
import { pluginRefusals, policyRefusals } from './refusals/policies';
import { routeRefusals } from './refusals/routes';
import { routePlugins, routeRules, streamPlugins, streamRule } from './routes';
import { Caller, Upstreams } from './upstreams';

type RouteSpec = Draft<Infer<typeof APISIX_ROUTE.body>['spec']>;

/** Writes intent as the v2 kinds: one ApisixRoute for each construct. */
export class ApisixEmitter implements Emitter {
  private readonly consumers: Consumers;
  private readonly upstreams: Upstreams;
  private readonly pluginsOf = new Map<Caller, () => PluginEntry[]>();

  constructor(private readonly installation: Installation) {
    this.consumers = new Consumers(installation);
    this.upstreams = new Upstreams(installation);
  }

  public addRoute(route: RouteIntent): void {
    const { installation, consumers } = this;
    // Objects cannot be made during synth, so the consumer for a password's Secret is made now.
    if (route.authentication) consumers.consumersOf(route.authentication, route.namespace);
    this.emit(
      route,
      () => routePlugins(installation, consumers, route),
      (name) => ({ http: routeRules(installation, consumers, route, name) }),
    );
  }

  public addProduct(product: ProductIntent): void {
    const { installation, consumers } = this;
    this.emit(
      product,
      () => productPlugins(installation, consumers, product),
      () => ({ http: productRules(installation, consumers, product) }),
    );
  }

  public addStreamRoute(route: StreamRouteIntent): void {
    this.emit(
      route,
      () => streamPlugins(route),
      () => ({ stream: [streamRule(route)] }),
    );
  }

  public addHost(host: HostIntent): void {
    emitHost(this.installation, host);
  }

  public addConsumer(consumer: ConsumerIntent): void {
    this.consumers.add(consumer);
  }

  public reads(extension: IExtension): boolean {
    return extension instanceof ApisixPlugin;
  }

  public *refusals(): Iterable<Refusal> {
    const { installation } = this;
    const { routes, products, consumers } = installation.intents;
    for (const route of routes) yield* routeRefusals(installation, this.consumers, route);
    for (const owner of [...routes, ...products]) yield* policyRefusals(owner);
    for (const [caller, planPlugins] of this.pluginsOf) {
      const plugins = planPlugins();
      yield* pluginRefusals(caller, plugins);
      yield* replacementRefusals(installation, caller, plugins);
    }
    for (const tier of products.flatMap(({ tiers }) => tiers)) yield* tierRefusals(installation, tier);
    for (const consumer of consumers) {
      yield* consumerRefusals(consumer);
      yield* pluginRefusals(consumer, consumerPlugins(installation, consumer));
    }
    yield* sharedCredentialRefusals(consumers);
    yield* backendRefusals(installation.intents, this.upstreams);
    yield* hostRefusals(installation.intents);
  }

  private emit(caller: Caller, plugins: () => PluginEntry[], rules: (objectName: string) => RouteSpec): void {
    const { scope, namespace } = caller;
    const { className, external } = this.installation;
    const services = backendsOf(caller).map(({ target }) => (target.kind === 'service' ? target : undefined));
    const object: PlannedObject<unknown> = new PlannedObject(
      scope,
      'Resource',
      APISIX_ROUTE,
      metadataFor(caller),
      () => ({
        spec: { ingressClassName: className, ...rules(object.name) },
        external: [...external, ...externalReferences(namespace, services), ...externalSecrets(namespace, plugins())],
      }),
    );
    this.pluginsOf.set(caller, plugins);
    this.upstreams.add(caller);
  }
}
