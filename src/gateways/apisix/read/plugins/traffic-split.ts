import type { FieldPath, Infer } from '../../../../manifests/schema';
import type { Choice } from '../../../../proxy/choice';
import { entryOf } from '../../../../proxy/collections';
import { TRAFFIC_SPLIT } from '../../resources/plugins/traffic-split';
import type { UpstreamConfig } from '../data-plane/config';
import { combined } from '../data-plane/expressions';
import { cycleOf, Upstreams } from '../data-plane/upstreams';
import { definePlugin, PluginReader } from './plugin';

type Config = Infer<typeof TRAFFIC_SPLIT>;
type Target = NonNullable<Config['rules']>[number]['weighted_upstreams'][number];
type InlineUpstream = NonNullable<Target['upstream']>;
type InlineNode = Extract<InlineUpstream['nodes'], readonly unknown[]>[number];

/** Nodes are a list, or a map from `host:port` to a weight. */
function nodeList({ nodes = [] }: InlineUpstream): readonly InlineNode[] {
  if (Array.isArray(nodes)) return nodes;
  return Object.entries(nodes).map(([address, weight]) => {
    const [, host, port] = /^(.*?)(?::(\d+))?$/s.exec(address)!;
    return { host, port: port ? Number(port) : undefined, weight };
  });
}

/** APISIX copies only these fields of an inline upstream: its retries and its health checks are not used. */
function upstreamOf(inline: InlineUpstream, { cluster, place }: PluginReader): UpstreamConfig {
  const { type, hash_on: hashOn, key, pass_host: passHost, upstream_host: upstreamHost, timeout } = inline;
  // Only https is applied. With no scheme, APISIX speaks HTTP, and has no usual port to compare a node's with.
  const scheme = inline.scheme === 'https' ? 'https' : undefined;
  const hostOmitsPort = !scheme;
  const listed = nodeList(inline);
  const usualPort = scheme ? 443 : 80;
  const nodes = listed.map(({ host, port = usualPort, weight }) => ({
    ...cluster.endpointAt(host, port),
    weight,
    host,
  }));
  const isTiered = new Set(listed.map(({ priority = 0 }) => priority)).size > 1;
  const isIncomplete = !inline.nodes || (passHost === 'rewrite' && !upstreamHost);
  const notModelled =
    isTiered || isIncomplete
      ? 'an upstream of traffic-split with node priorities, with no nodes, or with no upstream_host to rewrite to'
      : undefined;
  const name = listed.map(({ host }) => host).join(', ') || 'an upstream of traffic-split';
  return { name, place, nodes, type, hashOn, key, scheme, passHost, upstreamHost, hostOmitsPort, timeout, notModelled };
}

export const trafficSplit = definePlugin('other', TRAFFIC_SPLIT, ({ rules = [] }, reader) => {
  const upstreams = new Upstreams(reader.cluster);
  const targetOf = ({ weight, upstream, upstream_id: id }: Target, ...path: FieldPath) => {
    if (id !== undefined) reader.doubt('an upstream_id', ...path);
    const config = upstream && upstreamOf(upstream, reader);
    // Compiled now, so that what cannot be modelled is reported.
    if (config) upstreams.of(config);
    return { weight, id, config };
  };
  const splits = rules.map(({ match, weighted_upstreams: targets }, index) => {
    const alternatives = match?.map(({ vars }, at) => reader.condition(vars, 'rules', index, 'match', at, 'vars'));
    const options = targets.map((target, at) => targetOf(target, 'rules', index, 'weighted_upstreams', at));
    // Routes that share the config take their turns apart.
    const turns = new Map<unknown, Choice<(typeof options)[number]>>();
    return { condition: alternatives?.length ? combined('OR', alternatives) : undefined, options, turns };
  });

  return {
    probes: () => splits.flatMap(({ condition }) => condition?.probes() ?? []),
    access({ exchange, route }) {
      if (!route) return;
      const split = splits.find(({ condition }) => condition?.holds(exchange) ?? true);
      const owner = reader.site === 'route' ? route.name : undefined;
      const target = split && entryOf(split.turns, owner, () => cycleOf(split.options)).pick(exchange);
      if (target?.id !== undefined) exchange.cannotModel('an upstream_id of traffic-split');
      if (target?.config && reader.site === 'global' && route.destinations.options.length > 1) {
        exchange.cannotModel('a global traffic-split on a rule with several backends');
      }
      if (target?.config) exchange.upstream = upstreams.of(target.config, route.timeout);
      // A consumer's traffic-split replaces the one that the rule's weights stand for.
      if (reader.site === 'consumer') exchange.upstream ??= route.ownUpstream;
    },
  };
});
