import { Cluster } from '../../../../manifests/cluster';
import { Resource } from '../../../../manifests/resource';
import { entryOf } from '../../../../proxy/collections';
import { Filter } from '../../../../proxy/filter';
import { coversHost } from '../../../../proxy/host-index';
import { Annotations, cannotEvaluate } from '../annotations';

/** Kinds that can change any request, in ways that no manifest of ours describes. */
const GLOBAL_KINDS = ['EnvoyFilter'];

interface MatchRule {
  readonly configDisable?: boolean;
  readonly ingress?: unknown;
  readonly domain?: unknown;
  readonly service?: unknown;
}

/** Annotations that attach a plugin, or turn the route into a Dubbo or MCP one. */
export function isPluginAnnotation(name: string, value?: string): boolean {
  if (name === 'load-balance') return value?.toLowerCase() === 'mcp-sse';
  return /^(wasmplugin|http2rpc-name|rpc-destination-name|mcp-server.*|mcp-sse-stateful-param-name)$/.test(name);
}

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What runs code on requests. None of it is modelled, so all that matters is which requests it reaches. */
export class Plugins {
  public readonly everywhere: Filter[] = [];
  private readonly byIngress = new Map<string, Filter[]>();
  private readonly byDomain: [pattern: string, filter: Filter][] = [];

  constructor(private readonly cluster: Cluster) {
    this.everywhere.push(
      ...GLOBAL_KINDS.flatMap((kind) => cluster.unchecked(kind)).map((each) => this.filterFor(each)),
    );
    for (const plugin of cluster.unchecked('WasmPlugin')) {
      const spec: { defaultConfigDisable?: boolean; matchRules?: unknown } = Object(plugin.body.spec);
      const rules = listed(spec.matchRules)
        .map((rule): MatchRule => Object(rule))
        .filter((rule) => rule.configDisable !== true);
      if (spec.defaultConfigDisable === true && rules.length === 0) continue;
      const filter = this.filterFor(plugin);
      if (spec.defaultConfigDisable !== true || rules.some(({ ingress, domain }) => !ingress && !domain)) {
        this.everywhere.push(filter);
        continue;
      }
      for (const { ingress, domain } of rules) {
        listed(ingress).forEach((name) => entryOf(this.byIngress, String(name), () => []).push(filter));
        listed(domain).forEach((pattern) => this.byDomain.push([String(pattern), filter]));
      }
    }
  }

  /** Those that reach a route of this host, made from this Ingress. */
  public on(host: string, annotations: Annotations | undefined): Filter[] {
    const names = annotations ? [annotations.ingress.name, annotations.ingress.key] : [];
    const onHost = this.byDomain.filter(([pattern]) => coversHost(pattern, host) || coversHost(host, pattern));
    return [
      ...this.everywhere,
      ...new Set([...onHost.map(([, filter]) => filter), ...names.flatMap((name) => this.byIngress.get(name) ?? [])]),
      ...(annotations?.once(annotatedPlugins) ?? []),
    ];
  }

  private filterFor(object: Resource<Readonly<Record<string, unknown>>>): Filter {
    return cannotEvaluate(
      this.cluster,
      object.kind,
      `what ${object.kind} ${object.name} does`,
      object.at(),
      object.body.spec,
    );
  }
}

function annotatedPlugins(annotations: Annotations): Filter[] {
  const names = annotations.names().filter((name) => isPluginAnnotation(name, annotations.raw(name)));
  return names.map((name) => annotations.notModelled(name, `what the ${name} annotation does`));
}
