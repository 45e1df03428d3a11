import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { Proxy } from '../../../proxy/proxy';
import { findClashes, reportOpenMutualTls, withContentionNoted } from './clashes';
import { compileDataPlane } from './data-plane';
import { byName } from './plugin-entries';
import { Translation } from './translation';

/** One APISIX, and all the objects that lead to it. */
export class Installation {
  /** Its GatewayProxy, Gateways and classes. */
  public readonly names: string[] = [];
  public pluginMetadata: ReadonlyMap<string, unknown> = new Map();
  /** False where the controller cannot write to it. */
  public isReachable = true;

  private readonly translations: Translation[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly isStandalone: boolean,
  ) {}

  public serve(translation: Translation): void {
    if (this.isReachable && !translation.isDropped) this.translations.push(translation);
  }

  /** `undecodable` is a fault that stops the controller for every installation. */
  public compile(undecodable: Place | undefined): Proxy {
    const { cluster, translations, isStandalone } = this;
    const config = {
      names: [...new Set(this.names)],
      routes: translations.flatMap(({ routes }) => routes),
      streamRoutes: withContentionNoted(
        cluster,
        translations.flatMap(({ streamRoutes }) => streamRoutes),
      ),
      consumers: translations.flatMap(({ consumers }) => consumers),
      globalPlugins: byName(translations.flatMap(({ globalPlugins }) => globalPlugins)),
      pluginMetadata: this.pluginMetadata,
      certificates: translations.flatMap(({ certificates }) => certificates),
    };
    reportOpenMutualTls(cluster, config);

    const blockers = translations.map((each) => each.syncBlocker ?? (isStandalone ? each.refusal : undefined));
    const blocker = undecodable ?? blockers.find((place) => place);
    const [clash] = findClashes(cluster, translations, isStandalone);
    const doubt = blocker ? `what APISIX serves while its sync is refused because of ${blocker.object}` : clash;
    const proxy = compileDataPlane(config, cluster);
    return doubt ? doubting(proxy, doubt) : proxy;
  }
}

/** What a gateway holds after a refused sync depends on its past, so none of its answers can be trusted. */
function doubting(proxy: Proxy, doubt: string): Proxy {
  return {
    ...proxy,
    accept(exchange) {
      exchange.cannotModel(doubt);
      return proxy.accept(exchange);
    },
  };
}
