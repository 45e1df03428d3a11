import { ApiObject } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Approval } from '../../../constructs/api-tier';
import { Refusal } from '../../../constructs/emitter';
import { OperationIntent, ProductIntent, RateIntent, TierIntent } from '../../../constructs/intent';
import { PlannedObject } from '../../../constructs/planned-object';
import { entryOf } from '../../../proxy/collections';
import { API_OPERATION_SET, API_PRODUCT } from '../resources';
import { enclosing, pathKey, pathsOf } from './owners';
import { refTo, Site } from './site';

const TIME_UNITS = [
  { timeUnit: 'day', seconds: 86_400 },
  { timeUnit: 'hour', seconds: 3600 },
  { timeUnit: 'minute', seconds: 60 },
] as const;

/** The first tier of each `namespace/name` in an app. Gateways share the names of Apigee's products. */
const tiersByApp = new WeakMap<IConstruct, Map<string, TierIntent>>();

function firstOfItsName(tier: TierIntent, apimNamespace: string): TierIntent {
  const tiers = entryOf(tiersByApp, tier.scope.node.root, () => new Map<string, TierIntent>());
  return entryOf(tiers, `${apimNamespace}/${tier.name}`, () => tier);
}

/** A tier is what Apigee calls an API product. */
export function addTier(tier: TierIntent, extensionPolicy: ApiObject): void {
  const { scope, name } = tier;
  const metadata = { ...tier.metadata, name, namespace: extensionPolicy.metadata.namespace! };
  firstOfItsName(tier, metadata.namespace);
  const product = new PlannedObject(scope, 'Resource', API_PRODUCT, metadata, () => ({
    spec: {
      approvalType: tier.approval === Approval.MANUAL ? ('manual' as const) : ('auto' as const),
      displayName: name,
      description: tier.description ?? name,
      attributes: [{ name: 'access', value: 'private' }],
      enforcementRefs: [refTo(extensionPolicy)],
    },
  }));
  new PlannedObject(scope, 'Operations', API_OPERATION_SET, metadata, () => ({
    spec: {
      apiProductRefs: [refTo(product)],
      restOperations: restOperations(tier),
      quota: tier.quota && quotaOf(tier.quota),
    },
  }));
}

/** Most specific first, since the first that covers a request counts it. */
function restOperations({ operations }: TierIntent) {
  const specificity = ({ path, methods }: OperationIntent) =>
    (path.kind === 'exact' ? 1e6 : path.value.length * 2) + Number(methods.length > 0);
  const all = [...operations]
    .sort((a, b) => specificity(b) - specificity(a))
    .flatMap(({ path: { kind, value }, methods }) =>
      (kind === 'exact' || value === '/' ? [value] : [value, `${value}/**`]).map((path) => ({ path, methods })),
    );
  const distinct = new Map(all.map((operation) => [`${operation.path} ${[...operation.methods].sort()}`, operation]));
  return [...distinct.values()].map((operation, index) => ({ name: `operation-${index + 1}`, ...operation }));
}

function quotaOf({ count, windowSeconds }: RateIntent) {
  const unit = TIME_UNITS.find(({ seconds }) => windowSeconds % seconds === 0);
  return unit && { limit: count, interval: windowSeconds / unit.seconds, timeUnit: unit.timeUnit };
}

export function* productRefusals(site: Site, apimNamespace: string): Iterable<Refusal> {
  const { products, routes } = site.intents;
  if (products.length === 0) return;
  for (const { scope } of routes) {
    const why = `${products[0].scope.node.path} turns key checks on for the whole Gateway, which would lock this route`;
    yield {
      scope,
      prop: 'an open route',
      why,
      wayOut: 'put it on another gateway, or make it an operation of a tier',
    };
  }
  yield* overlaps(products);
  for (const tier of products.flatMap(({ tiers }) => tiers)) yield* tierRefusals(tier, apimNamespace);
}

/** Keys are checked without the host and routes are chosen without the method, so only paths keep products apart. */
function* overlaps(products: readonly ProductIntent[]): Iterable<Refusal> {
  const claims = products.flatMap((product) => pathsOf(product).map((path) => ({ product, path })));
  const owners = new Map(claims.map(({ product, path }) => [pathKey(path), product]));
  for (const { product, path } of claims) {
    const rival = [path, ...enclosing(path)]
      .map((each) => owners.get(pathKey(each)))
      .find((each) => each && each !== product);
    if (!rival) continue;
    const why = `${rival.scope.node.path} covers ${path.value} too, and its keys would open it here, whatever the host`;
    yield { scope: product.scope, prop: 'operations', why, wayOut: 'give the products paths or gateways of their own' };
  }
}

function* tierRefusals(tier: TierIntent, apimNamespace: string): Iterable<Refusal> {
  const { scope, name, quota, operations } = tier;
  const namesake = firstOfItsName(tier, apimNamespace);
  if (namesake !== tier) {
    const why = `apps know a tier by its name alone, and ${namesake.scope.node.path} is called ${name} too`;
    yield { scope, prop: 'name', why, wayOut: 'rename one of them' };
  }
  for (const { path } of operations) {
    if (path.kind === 'exact' && path.value === '/') {
      yield {
        scope,
        prop: 'operations',
        why: 'the operation / opens every path',
        wayOut: 'use another path, or the prefix /',
      };
    }
    if (path.value.includes('%')) {
      yield {
        scope,
        prop: 'operations',
        why: `the % in ${path.value} is an escape there`,
        wayOut: 'use a prefix that ends before it',
      };
    }
  }
  if (quota && !quotaOf(quota)) {
    yield {
      scope,
      prop: 'quota',
      why: 'a quota counts in minutes, hours or days',
      wayOut: 'use a window of whole minutes',
    };
  }
  const counters = restOperations(tier).map(({ path }) => path);
  if (quota && counters.length > 1 && !tier.quotaPerOperation) {
    const why = `each of ${counters.join(', ')} would get the whole quota, since operations are counted apart`;
    yield {
      scope,
      prop: 'quota',
      why,
      wayOut: 'accept that with quotaPerOperation: true, or give the tier one exact path or the prefix /',
    };
  }
}
