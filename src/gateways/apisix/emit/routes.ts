import { RouteIntent, StreamRouteIntent } from '../../../constructs/intent';
import { Consumers } from './consumers';
import { Installation } from './installation';
import { concurrencyLimit, rateLimit } from './limits';
import { priorityOf, RULES_PER_RANK } from './matching';
import { PluginEntry, pluginsAmong, writePlugins } from './plugin-entry';
import { ipRestriction, policyPlugins, redirectPlugin } from './policy-plugins';
import { hostGroups, preflightFor, RulePlan, writeRule } from './rules';

export function routeRules(installation: Installation, consumers: Consumers, route: RouteIntent, objectName: string) {
  const groups = hostGroups(installation.intents, route.hosts, Boolean(route.rateLimit ?? route.concurrencyLimit));
  return groups.flatMap((group) => {
    const counters = route.canary?.overrides.length ? `${route.namespace}_${objectName}_${group.hosts[0]}` : undefined;
    const main = mainRule(route, routePlugins(installation, consumers, route, counters));
    const plans = [main, ...overrideRules(route, main), ...preflightFor(main, route)];
    return plans.map((plan) => writeRule(plan, group, route));
  });
}

/** `counters` names the rate limit's counters, where several rules must share them. */
export function routePlugins(
  installation: Installation,
  consumers: Consumers,
  route: RouteIntent,
  counters?: string,
): PluginEntry[] {
  const { authentication, redirect } = route;
  const plugins = policyPlugins(installation.intents, route);
  if (authentication) {
    const realm = authentication.kind === 'basic' ? authentication.realm : undefined;
    plugins.push(...consumers.admitting(consumers.consumersOf(authentication, route.namespace), realm));
  }
  if (route.rateLimit) plugins.push(rateLimit(installation, route.rateLimit, counters));
  if (route.concurrencyLimit) plugins.push(concurrencyLimit(installation, route.concurrencyLimit));
  if (redirect) plugins.push(redirectPlugin(redirect));
  return [...plugins, ...pluginsAmong(route.extensions)];
}

function mainRule({ path, matches, backends, canary }: RouteIntent, plugins: readonly PluginEntry[]): RulePlan {
  const split = canary && [
    { backend: backends[0].backend, weight: 100 - canary.percent },
    { backend: canary.backend, weight: canary.percent },
  ];
  return { name: 'main', path, matches, priority: priorityOf(path, matches), backends: split ?? backends, plugins };
}

/** Overrides stay within their route's rank, so they never take requests from a more specific route. */
function overrideRules({ canary }: RouteIntent, main: RulePlan): RulePlan[] {
  return (canary?.overrides ?? []).map((override, index) => ({
    ...main,
    name: `override-${index}`,
    matches: [...main.matches, override],
    priority: main.priority + RULES_PER_RANK - 1 - index,
    backends: [{ backend: canary!.backend, weight: 1 }],
  }));
}

export function streamPlugins({ ipRule, extensions }: StreamRouteIntent): PluginEntry[] {
  return [...(ipRule ? [ipRestriction(ipRule)] : []), ...pluginsAmong(extensions)];
}

export function streamRule(route: StreamRouteIntent) {
  const { name, port } = route.backend.target;
  return {
    name: 'main',
    protocol: route.protocol,
    match: { ingressPort: route.port, host: route.serverName },
    backend: { serviceName: name, servicePort: port },
    plugins: writePlugins(streamPlugins(route)),
  };
}
