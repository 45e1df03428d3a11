import type { Exchange } from '../../../../proxy/exchange';
import type { Filter } from '../../../../proxy/filter';
import type { Reply } from '../../../../proxy/messages';
import { State } from '../../../../proxy/state';
import type { Behaviour, PluginRequestHandler, PluginResponseHandler } from '../plugins/plugin';
import { contextOf, Gateway } from './context';
import type { ParsedPlugin } from './plugin-entries';
import { jsonReply } from './replies';

type OnRewriteReply = (exchange: Exchange) => void;

/** A plugin as one gateway runs it. */
export interface PluginFilter extends Filter {
  readonly priority: number;
  /** It has a `_meta.filter`. */
  readonly isConditional: boolean;
}

/** Higher first. The sort is stable, so plugins of equal priority stay in the order given. */
export function byPriority(a: PluginFilter, b: PluginFilter): number {
  return b.priority - a.priority;
}

/** `_meta.filter` is evaluated at the plugin's first handler and remembered; a route's, again with a consumer. */
function gateOf({ onlyIf }: ParsedPlugin, isGlobal: boolean): ((exchange: Exchange) => boolean) | undefined {
  if (!onlyIf) return undefined;
  const evaluate = (exchange: Exchange) => {
    const holds = onlyIf.holds(exchange);
    if (!holds) exchange.trace?.note('skipped, since its _meta.filter does not hold');
    return { holds };
  };
  const first = new State('request', evaluate);
  const withConsumer = isGlobal ? first : new State('request', evaluate);
  return (exchange) => (contextOf(exchange).isConsumerMerged ? withConsumer : first).of(exchange).holds;
}

function withErrorResponse(reply: Reply, body: unknown): Reply {
  if (body === undefined || reply.status < 400) return reply;
  return typeof body === 'string' ? { status: reply.status, body } : jsonReply(reply.status, body as object);
}

/** An authentication plugin changes when its consumers do. */
function settingsOf({ entry, config }: ParsedPlugin, { takes }: Behaviour, { consumers }: Gateway): unknown {
  const own = entry.unseenSecret ? [entry.config, entry.unseenSecret] : (config ?? entry.config);
  return takes ? [own, takes.map((plugin) => consumers.rosterOf(plugin))] : own;
}

export interface Placement {
  readonly gateway: Gateway;
  /** Marks a global plugin, which rewrites before any of the route's. Called when it answers in that phase. */
  readonly onGlobalReply?: OnRewriteReply;
  readonly consumer?: string;
}

/** Puts APISIX's phases on the core's, and applies `_meta`. */
export function filterOf(plugin: ParsedPlugin, behaviour: Behaviour, placement: Placement): PluginFilter {
  const { entry, doubt, errorResponse } = plugin;
  const { gateway, onGlobalReply, consumer } = placement;
  const gate = gateOf(plugin, onGlobalReply !== undefined);

  const handling = (handler?: PluginRequestHandler | PluginResponseHandler, onReply?: OnRewriteReply) =>
    handler &&
    ((exchange: Exchange) => {
      if (gate && !gate(exchange)) return undefined;
      if (doubt) exchange.cannotModel(`${doubt} (${entry.place.object})`);
      const reply = handler(contextOf(exchange), exchange.response!);
      if (!reply) return undefined;
      onReply?.(exchange);
      return withErrorResponse(reply, errorResponse);
    });

  const rewrite = handling(behaviour.rewrite, onGlobalReply);
  return {
    name: entry.name,
    role: plugin.role,
    origin: entry.place,
    priority: plugin.priority,
    isConditional: gate !== undefined,
    settings: settingsOf(plugin, behaviour, gateway),
    limit: behaviour.limit && (consumer ? { ...behaviour.limit, consumer } : behaviour.limit),
    probes: () => [...(behaviour.probes?.(gateway) ?? []), ...(plugin.onlyIf?.probes() ?? [])],
    arrive: onGlobalReply && rewrite,
    identify: onGlobalReply ? undefined : rewrite,
    access: handling(behaviour.access),
    forward: handling(behaviour.beforeProxy),
    respond: handling(behaviour.headerFilter),
    deliver: handling(behaviour.bodyFilter),
    finish: handling(behaviour.log),
  };
}
