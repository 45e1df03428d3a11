import { Construct, IConstruct } from 'constructs';
import { ensure, hostPattern, within } from './arguments';
import { Emitter, Refusal } from './emitter';
import { hostIntent, HostOptions } from './host';
import { idleOverrides } from './idle-overrides';
import { ConsumerIntent, ProductIntent, RouteIntent, StreamRouteIntent, TierIntent } from './intent';
import { Intents } from './intents';
import { ties } from './precedence';
import { markChanged } from './revision';

/** A gateway of any vendor, which routes and products are put on. */
export abstract class Gateway extends Construct {
  /** `APIG`, `APISIX` or `Apigee`. */
  public abstract readonly vendor: string;

  /** @internal */
  public readonly _intents: Intents;
  /**
   * Why its intent cannot be written, if it cannot.
   * @internal
   */
  public readonly _errors: () => string[];
  /** @internal */
  protected abstract readonly _emitter: Emitter;

  protected constructor(scope: Construct, id: string) {
    super(scope, id);
    this._intents = new Intents(this);
    this._errors = this._intents.planned(() => [...new Set(this.errors())]);
    this.node.addValidation({ validate: this._errors });
  }

  /**
   * States what holds for a host, such as its certificate. A wildcard speaks for the hosts that it covers,
   * unless they are added themselves. A host with nothing to state need not be added.
   */
  public addHost(host: string, options: HostOptions): void {
    const name = within(this, () => hostPattern('a host', host));
    const id = `Host-${name}`;
    ensure(!this.node.tryFindChild(id), `${this.node.path}: the host ${name} was added already`);
    const scope = new Construct(this, id);
    const intent = within(scope, () => hostIntent(scope, name, options));
    this.record(this._intents.hosts, intent);
    this._emitter.addHost?.(intent);
  }

  /** @internal */
  public _addRoute(route: RouteIntent): void {
    this.record(this._intents.routes, route);
    this._emitter.addRoute(route);
  }

  /** @internal */
  public _addStreamRoute(route: StreamRouteIntent): void {
    this.record(this._intents.streamRoutes, route);
    this._emitter.addStreamRoute?.(route);
  }

  /** @internal */
  public _addProduct(product: ProductIntent): void {
    this.record(this._intents.products, product);
    this._emitter.addProduct?.(product);
  }

  /** @internal */
  public _addTier(tier: TierIntent): void {
    markChanged(this);
    this._emitter.addTier?.(tier);
  }

  /** @internal */
  public _addConsumer(consumer: ConsumerIntent): void {
    this.record(this._intents.consumers, consumer);
    this._emitter.addConsumer?.(consumer);
  }

  private record<T extends { readonly scope: IConstruct }>(list: T[], intent: T): void {
    const { root, path } = intent.scope.node;
    ensure(root === this.node.root, `${path}: gateway is in another App: refer to it by its name in this one`);
    list.push(intent);
    markChanged(this);
  }

  private *errors(): Iterable<string> {
    yield* ties(this._intents);
    yield* this._intents.contradictions();
    const common = [...this.unreadExtensions(), ...idleOverrides(this._intents.routes)];
    const keyOf = ({ scope, prop }: Refusal) => `${scope.node.path} ${prop}`;
    const told = new Set(common.map(keyOf));
    const own = [...this._emitter.refusals()].filter((refusal) => !told.has(keyOf(refusal)));
    for (const { scope, prop, why, wayOut } of [...common, ...own]) {
      yield `${scope.node.path}: ${prop} cannot be done on ${this.vendor}: ${why}. To fix it, ${wayOut}.`;
    }
  }

  private *unreadExtensions(): Iterable<Refusal> {
    const { routes, streamRoutes, hosts, products, consumers } = this._intents;
    const backends = this._intents.backendUses().map(({ scope, backend }) => ({ scope, ...backend.stated }));
    for (const { scope, extensions } of [
      ...routes,
      ...streamRoutes,
      ...hosts,
      ...products,
      ...consumers,
      ...backends,
    ]) {
      const unread = extensions?.find((extension) => !this._emitter.reads(extension));
      if (!unread) continue;
      yield unread.vendor === this.vendor
        ? { scope, prop: 'extensions', why: 'one is of no class that it knows', wayOut: "use this library's classes" }
        : { scope, prop: 'extensions', why: `one is for ${unread.vendor}`, wayOut: 'remove it' };
    }
  }
}
