import type { Cluster } from '../../../../manifests/cluster';
import { Chain, runSteps, Step, stepsOf } from '../../../../proxy/chain';
import { entryOf } from '../../../../proxy/collections';
import type { Exchange } from '../../../../proxy/exchange';
import type { Filter } from '../../../../proxy/filter';
import { lazy } from '../../../../proxy/lazy';
import type { Reply } from '../../../../proxy/messages';
import type { Plugins, PluginSite } from './config';
import type { Consumer } from './consumers';
import { contextOf, Gateway } from './context';
import { ParsedPlugin, parsePlugin } from './plugin-entries';
import { byPriority, filterOf, Placement, PluginFilter } from './plugin-filters';
import { PROXYING, RECEIVING } from './proxying';

/** A route's chain once a consumer's plugins are laid over its own. */
interface ConsumerChain {
  readonly chain: Chain;
  /** The rewrite handlers of plugins that the route did not have. */
  readonly lateRewrites: readonly Step[];
}

/** What runs for the requests of one route. */
export interface RoutePipeline {
  readonly chain: Chain;
  chainFor(consumer: Consumer): ConsumerChain;
}

/**
 * The order of a gateway's plugins: in each phase the global ones and then the route's, each by priority. Global
 * rewrites are the core's `arrive` and the route's its `identify`, so that both come before any access handler.
 */
export class Pipeline {
  public readonly globals: readonly PluginFilter[];
  /** For a request with no route, and for one that a global plugin answers before the route's plugins are loaded. */
  public readonly globalChain: Chain;
  private readonly filters = new Map<ParsedPlugin, PluginFilter | undefined>();
  private readonly consumerFilters = new Map<Consumer, readonly PluginFilter[]>();
  private readonly consumerSwitch: Filter;
  private readonly forBareRoutes = lazy(() => this.compile(new Map(), []));

  constructor(
    private readonly gateway: Gateway,
    globalPlugins: Plugins,
    private readonly cluster: Cluster,
  ) {
    const onGlobalReply = (exchange: Exchange) => void (exchange.chain = this.globalChain);
    this.globals = this.filtersOf(globalPlugins, 'global', { gateway, onGlobalReply });
    this.globalChain = this.chainOf([]);

    for (const consumer of gateway.consumers.all.filter(({ plugins }) => plugins.size > 0)) {
      const filters = this.filtersOf(consumer.plugins, 'consumer', { gateway, consumer: consumer.name });
      this.consumerFilters.set(consumer, filters);
    }
    const inner = [...this.consumerFilters.values()].flat();
    const identify = (exchange: Exchange) => this.switchToConsumer(exchange);
    this.consumerSwitch = { name: "consumer's plugins", role: 'built-in', inner, identify };
  }

  /** `others` are filters that are not plugins. */
  public forRoute(plugins: Plugins, others: readonly Filter[]): RoutePipeline {
    return plugins.size + others.length === 0 ? this.forBareRoutes() : this.compile(plugins, others);
  }

  private compile(plugins: Plugins, others: readonly Filter[]): RoutePipeline {
    const own = this.filtersOf(plugins, 'route');
    const identifies = [...this.globals, ...own].some(({ role }) => role === 'authentication');
    const consumerMatters = this.consumerFilters.size > 0 || own.some(({ isConditional }) => isConditional);
    const chains = lazy(() => new Map<Consumer, ConsumerChain>());
    const merge = (consumer: Consumer): ConsumerChain => {
      const laidOver = this.consumerFilters.get(consumer)!;
      const merged = [...own.filter(({ name }) => !consumer.plugins.has(name)), ...laidOver].sort(byPriority);
      const added = laidOver.filter(({ name, role }) => !plugins.has(name) && role !== 'authentication');
      return { chain: this.chainOf([...merged, ...others]), lateRewrites: stepsOf(added, 'identify') };
    };
    return {
      chain: this.chainOf([...own, ...(identifies && consumerMatters ? [this.consumerSwitch] : []), ...others]),
      chainFor: (consumer) => entryOf(chains(), consumer, merge),
    };
  }

  public forStream(plugins: Plugins, others: readonly Filter[]): Chain {
    return new Chain([...this.filtersOf(plugins, 'stream'), ...others]);
  }

  private chainOf(filters: readonly Filter[]): Chain {
    return new Chain([RECEIVING, ...this.globals, ...filters, PROXYING]);
  }

  private switchToConsumer(exchange: Exchange): Reply | undefined {
    const context = contextOf(exchange);
    const { consumer, route } = context;
    context.isConsumerMerged = consumer !== undefined;
    if (!consumer || !this.consumerFilters.has(consumer)) return undefined;
    const { chain, lateRewrites } = route!.pipeline!.chainFor(consumer);
    exchange.chain = chain;
    return runSteps(lateRewrites, exchange);
  }

  private filtersOf(plugins: Plugins, site: PluginSite, placement: Placement = { gateway: this.gateway }) {
    const filters: PluginFilter[] = [];
    for (const entry of plugins.values()) {
      const plugin = parsePlugin(entry, site, this.cluster);
      const filter = plugin && entryOf(this.filters, plugin, () => this.placed(plugin, placement));
      if (filter) filters.push(filter);
    }
    return filters.sort(byPriority);
  }

  private placed(plugin: ParsedPlugin, placement: Placement): PluginFilter | undefined {
    if (!plugin.behaviour) return undefined;
    for (const { name, path } of plugin.behaviour.consumerNames ?? []) {
      this.gateway.consumers.reviewName(name, plugin.entry.place.at(...path));
    }
    return filterOf(plugin, plugin.behaviour, placement);
  }
}
