import { MatchIntent, PathIntent, PolicyIntent, WeightedBackendIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { Draft } from '../../../manifests/schema';
import { groupBy } from '../../../proxy/collections';
import { ANY_HOST } from '../../../proxy/route';
import { HttpRule, MatchExpression } from '../resources/apisix-route';
import { schemeIs, writeMatch } from './matching';
import { PluginEntry, writePlugins } from './plugin-entry';
import { corsPlugin } from './policy-plugins';
import { writeBackends } from './upstreams';

/** Hosts that can share a rule. */
export interface HostGroup {
  readonly hosts: readonly string[];
  /** Its plain HTTP requests are left to the host's redirect rule. */
  readonly httpsOnly: boolean;
  /** What sets the names of its rules apart. */
  readonly suffix: string;
}

/** A rule, before it is written for a group of hosts. */
export interface RulePlan {
  readonly name: string;
  readonly path: PathIntent;
  readonly matches: readonly MatchIntent[];
  readonly expressions?: readonly MatchExpression[];
  readonly priority: number;
  readonly backends: readonly WeightedBackendIntent[];
  readonly plugins: readonly PluginEntry[];
}

/** Counters belong to a rule, so a limit needs a rule for each host. */
export function hostGroups(intents: Intents, hosts: readonly string[], oneEach: boolean): HostGroup[] {
  const isHttpsOnly = (host: string) => intents.hostOf(host)?.tls?.redirectHttp ?? false;
  const groups = [...groupBy(hosts, (host) => (oneEach || host === ANY_HOST ? host : isHttpsOnly(host))).values()];
  return groups.map((group, index) => ({
    hosts: group,
    httpsOnly: isHttpsOnly(group[0]),
    suffix: groups.length > 1 ? `-${index}` : '',
  }));
}

export function writeRule(plan: RulePlan, group: HostGroup, { timeout, retries }: PolicyIntent): Draft<HttpRule> {
  const further = [...(plan.expressions ?? []), ...(group.httpsOnly ? [schemeIs('https')] : [])];
  const timeoutMs = timeout?.ms ?? retries?.attemptTimeoutMs;
  const seconds = timeoutMs && `${Math.ceil(timeoutMs / 1000)}s`;
  return {
    name: plan.name + group.suffix,
    priority: plan.priority || undefined,
    match: writeMatch(group.hosts, plan.path, plan.matches, further),
    ...writeBackends(plan.backends),
    timeout: seconds ? { connect: seconds, send: seconds, read: seconds } : undefined,
    plugins: writePlugins(plan.plugins),
  };
}

/** A preflight has another method, and none of the headers or cookies, so it would miss a rule that asks for them. */
export function preflightFor(plan: RulePlan, { cors }: PolicyIntent): RulePlan[] {
  if (!cors || plan.matches.every(({ on }) => on === 'query')) return [];
  const subject = { scope: 'Header', name: 'access-control-request-method' } as const;
  const methods = plan.matches.find((match) => match.on === 'method')?.methods ?? cors.methods;
  const preflight: RulePlan = {
    ...plan,
    name: `${plan.name}-preflight`,
    matches: [{ on: 'method', methods: ['OPTIONS'] }, ...plan.matches.filter(({ on }) => on === 'query')],
    expressions: [{ subject, op: 'In', set: methods }],
    priority: plan.priority + 1,
    plugins: [corsPlugin(cors)],
  };
  return [preflight];
}
