import { MatchIntent, OperationIntent, PathIntent, ProductIntent, TierIntent } from '../../../constructs/intent';
import { compareText, groupBy } from '../../../proxy/collections';
import { Consumers } from './consumers';
import { Installation } from './installation';
import { priorityOf } from './matching';
import { PluginEntry, pluginsAmong } from './plugin-entry';
import { policyPlugins } from './policy-plugins';
import { hostGroups, preflightFor, RulePlan, writeRule } from './rules';

interface Grant extends OperationIntent {
  readonly tier: TierIntent;
}

/** Requests that one set of tiers opens. */
interface Opening {
  readonly path: PathIntent;
  readonly matches: readonly MatchIntent[];
  readonly priority: number;
  readonly tiers: readonly TierIntent[];
}

export function productRules(installation: Installation, consumers: Consumers, product: ProductIntent) {
  const plans = openingsOf(product).flatMap(({ tiers, ...opening }, index) => {
    const plugins = productPlugins(installation, consumers, product, tiers);
    const plan: RulePlan = {
      ...opening,
      name: `operation-${index}`,
      backends: [{ backend: product.backend, weight: 1 }],
      plugins,
    };
    return [plan, ...preflightFor(plan, product)];
  });
  const groups = hostGroups(installation.intents, product.hosts, false);
  return groups.flatMap((group) => plans.map((plan) => writeRule(plan, group, product)));
}

export function productPlugins(
  { intents }: Installation,
  consumers: Consumers,
  product: ProductIntent,
  tiers = product.tiers,
): PluginEntry[] {
  const admitted = tiers.flatMap((tier) => tier.consumers);
  return [...policyPlugins(intents, product), ...consumers.admitting(admitted), ...pluginsAmong(product.extensions)];
}

/** Only the most specific rule sees a request, so it must also admit the tiers whose operations enclose its own. */
function openingsOf({ tiers }: ProductIntent): Opening[] {
  const grants = tiers.flatMap((tier) => tier.operations.map((operation): Grant => ({ ...operation, tier })));
  const byPath = groupBy(grants, ({ path }) => keyOf(path));
  return [...byPath.keys()].sort(compareText).flatMap((key) => {
    const own = byPath.get(key)!;
    const covering = coveringKeys(own[0].path).flatMap((each) => byPath.get(each) ?? []);
    return openingsAt(own, covering);
  });
}

function openingsAt(own: readonly Grant[], covering: readonly Grant[]): Opening[] {
  const { path } = own[0];
  const tiersFor = (method?: string) => {
    const opening = covering.filter(({ methods }) => methods.length === 0 || methods.includes(method!));
    return [...new Set(opening.map(({ tier }) => tier))];
  };
  const takesAnyMethod = own.some(({ methods }) => methods.length === 0);
  const ownMethods = new Set(own.flatMap(({ methods }) => methods));
  const methods = new Set((takesAnyMethod ? covering : own).flatMap((grant) => grant.methods));

  const openings = [...methods].sort().map((method): Opening => {
    const matches: MatchIntent[] = [{ on: 'method', methods: [method] }];
    // A method that only an enclosing operation names gives this path no higher rank.
    const priority = ownMethods.has(method) ? priorityOf(path, matches) : priorityOf(path, []) + 1;
    return { path, matches, priority, tiers: tiersFor(method) };
  });
  return takesAnyMethod
    ? [...openings, { path, matches: [], priority: priorityOf(path, []), tiers: tiersFor() }]
    : openings;
}

function keyOf({ kind, value }: PathIntent): string {
  return `${value} ${kind}`;
}

/** The keys of this path, and of every prefix that covers it. */
function coveringKeys(path: PathIntent): string[] {
  const segments = path.value.split('/');
  const prefixes = segments.map((_, index) => segments.slice(0, index + 1).join('/') || '/');
  return [...new Set([keyOf(path), ...prefixes.map((value) => keyOf({ kind: 'prefix', value }))])];
}
