import { runSteps, Step, stepsOf } from '../../../../proxy/chain';
import { entryOf } from '../../../../proxy/collections';
import { Exchange } from '../../../../proxy/exchange';
import { Filter } from '../../../../proxy/filter';
import { lazy } from '../../../../proxy/lazy';
import { Counters } from '../../../../proxy/limits/counters';
import { FixedWindow } from '../../../../proxy/limits/fixed-window';
import { Reply } from '../../../../proxy/messages';
import { Origin } from '../../../../proxy/origin';
import { Probe } from '../../../../proxy/probe';
import { KEY_HEADER } from '../../resources';
import { fault } from '../faults';
import { firstItem } from '../message-fields';
import { PathPatterns } from '../path-patterns';
import { ReachIndex, Zone } from '../reach';
import { Run } from '../run';
import { DeveloperApp } from '../settings';
import { Operation, Product } from './catalog';
import { endOfWindow, factsOf } from './quota';

const NO_KEY = fault(
  401,
  'steps.raisefault.RaiseFault',
  'Raising fault. Fault name : RF-insufficient-request-raise-fault',
);
const UNKNOWN_KEY = fault(401, 'oauth.v2.InvalidApiKey', 'Invalid ApiKey');
const NO_PRODUCT = fault(
  400,
  'keymanagement.service.consumer_key_missing_api_product_association',
  'Application credential is not associated with any API product',
);
const NOT_COVERED = fault(401, 'oauth.v2.InvalidApiKeyForGivenResource', 'Invalid ApiKey for given resource');
const OVER_QUOTA = fault(
  429,
  'policies.ratelimit.QuotaViolation',
  'Rate limit quota violation. Quota limit  exceeded. Identifier : _default',
);

/** One operation of one product, on one proxy. */
export interface Grant {
  readonly rank: number;
  readonly product: string;
  readonly operation: Operation;
  readonly filter: Filter;
  readonly steps: readonly Step[];
}

interface Offer {
  readonly product: Product;
  readonly grants: PathPatterns<Grant>;
}

/** Default security: the key check, then the quota of the operation that the key opens. */
export class Security {
  public readonly keyCheck: Filter;
  private readonly steps: readonly Step[];
  private readonly grants: Grant[] = [];
  /** By key: the app, and the products of this proxy for which it is approved. */
  private readonly callers = new Map<string, { app: DeveloperApp; offers: readonly Offer[] }>();
  private readonly appsOf = new Map<string, DeveloperApp[]>();
  private readonly opened = new Map<string, boolean>();
  private readonly counters = new Counters('shared', () => new FixedWindow());
  private readonly byPath = lazy(
    () => new ReachIndex(this.grants, ({ operation }) => [{ host: '', path: operation.pattern.literalStart }]),
  );

  constructor(origin: Origin, products: readonly Product[], apps: readonly DeveloperApp[]) {
    const offers = new Map<string, Offer[]>();
    for (const product of products) entryOf(offers, product.resource.name, () => []).push(this.offer(product));
    for (const app of apps) {
      const isApproved = ({ product }: Offer) => app.approved ?? product.resource.body.spec.approvalType !== 'manual';
      this.callers.set(app.key, {
        app,
        offers: app.products.flatMap((name) => offers.get(name) ?? []).filter(isApproved),
      });
      for (const name of app.products) entryOf(this.appsOf, name, () => []).push(app);
    }

    const probes = () => [{ headers: { [KEY_HEADER]: 'not-a-key' } }, ...apps.map(withKeyOf)];
    const access = (exchange: Exchange) => this.verify(Run.of(exchange));
    this.keyCheck = { name: 'key check', role: 'authentication', origin, settings: KEY_HEADER, probes, access };
    this.steps = stepsOf([this.keyCheck], 'access');
  }

  public get hasOperations(): boolean {
    return this.grants.length > 0;
  }

  public run(run: Run): Reply | undefined {
    return runSteps(this.steps, run.exchange) ?? (run.quota && runSteps(run.quota, run.exchange));
  }

  /** The operations that some request of these zones can match. */
  public grantsIn(zones: readonly Zone[]): Grant[] {
    const paths = zones.filter(({ host }) => host === zones[0].host);
    return this.byPath()
      .near(paths)
      .filter(({ operation }) => paths.some((zone) => fits(operation, zone)));
  }

  /** Whether any operation can match there. Routes of many hosts may share a path, so the answer is kept. */
  public opensPartOf(zones: readonly Zone[]): boolean {
    const { path, isPrefix } = zones.at(-1)!;
    return entryOf(this.opened, `${zones[0].path} ${path} ${isPrefix}`, () => this.grantsIn(zones).length > 0);
  }

  /** Requests for an operation, with each key that lists its product. */
  public probesOf({ product, operation: { pattern, methods } }: Grant, zones: readonly Zone[]): Probe[] {
    const own = zones.map(({ path, isPrefix }) => (isPrefix ? `${path}x` : path)).find((path) => pattern.matches(path));
    const requests = (methods.length > 0 ? methods : ['GET']).map((method) => ({
      method,
      path: own ?? pattern.example,
    }));
    const apps = this.appsOf.get(product) ?? [];
    if (apps.length === 0) return requests;
    return apps.flatMap((app) => requests.map((request) => ({ ...request, ...withKeyOf(app) })));
  }

  private offer(product: Product): Offer {
    const grants = new PathPatterns<Grant>();
    const { name, body } = product.resource;
    for (const operation of product.operations) {
      const { place, path, methods, quota } = operation;
      const rank = this.grants.length;
      const filter: Filter = {
        name: `${quota ? 'quota' : 'operation'} of ${name} on ${[methods.join(','), path].join(' ').trim()}`,
        role: quota ? 'limit' : 'authorization',
        origin: place,
        // Apps hold products by name, so here the name is part of the behaviour.
        settings: { product: name, approval: body.spec.approvalType, path, methods, quota },
        limit: quota && factsOf(quota),
        access: (exchange) => this.count(rank, operation, exchange),
      };
      this.grants.push({ rank, product: name, operation, filter, steps: stepsOf([filter], 'access') });
      grants.add(operation.pattern, this.grants[rank]);
    }
    return { product, grants };
  }

  private verify(run: Run): Reply | undefined {
    const { exchange, request } = run;
    const key = firstItem(request.headers.first(KEY_HEADER));
    if (!key) {
      if (/^bearer /i.test(request.headers.first('authorization') ?? '')) exchange.cannotModel('an OAuth access token');
      return NO_KEY;
    }
    const caller = this.callers.get(key);
    if (!caller) return UNKNOWN_KEY;
    if (caller.app.products.length === 0) return NO_PRODUCT;

    exchange.consumer = caller.app.name;
    for (const { product, grants } of caller.offers) {
      if (product.operations.length === 0)
        exchange.cannotModel(`a product with no operation (${product.resource.object})`);
      const grant = firstAllowing(grants.matching(request.path), request.method);
      if (!grant) continue;
      if (grant.operation.pattern.isApproximate) exchange.cannotModel(grant.operation.pattern.doubt);
      run.caller = { key, app: caller.app.name, product: grant.product };
      run.quota = grant.steps;
      return undefined;
    }
    exchange.trace?.note(`no approved product of the app ${caller.app.name} has this operation on this Gateway`);
    return NOT_COVERED;
  }

  private count(rank: number, { quota }: Operation, exchange: Exchange): Reply | undefined {
    if (!quota) return undefined;
    const window = this.counters.of(exchange, `${rank} ${exchange.consumer}`);
    return window.take(exchange.now, quota.limit, endOfWindow(quota, exchange.now)) ? undefined : OVER_QUOTA;
  }
}

function fits({ pattern }: Operation, { path, isPrefix }: Zone): boolean {
  return isPrefix ? pattern.below(path) !== false : pattern.matches(path);
}

function firstAllowing(grants: readonly Grant[], method: string): Grant | undefined {
  let first: Grant | undefined;
  for (const grant of grants) {
    const { methods } = grant.operation;
    if ((methods.length === 0 || methods.includes(method)) && (!first || grant.rank < first.rank)) first = grant;
  }
  return first;
}

function withKeyOf({ name, key }: DeveloperApp): Probe {
  return { headers: { [KEY_HEADER]: key }, credentialOf: name };
}
