import { Chain } from '../../../proxy/chain';
import { Choice } from '../../../proxy/choice';
import { Filter } from '../../../proxy/filter';
import { lazy } from '../../../proxy/lazy';
import { Origin } from '../../../proxy/origin';
import { Probe } from '../../../proxy/probe';
import { Listener, Proxy } from '../../../proxy/proxy';
import { Route } from '../../../proxy/route';
import { Router } from '../../../proxy/router';
import { mergeProbes } from './conditions/test';
import { Extension } from './extension';
import { Bearing, probesOf } from './flows/flows';
import { zonesOf } from './reach';
import { headersEvent } from './run';

/**
 * Apigee covers the whole Gateway, and every route's filter does the same. But each shows analysis only the
 * operations and steps that can bear on its route, so that `routes` and `diff` stay linear and to the point.
 */
class RouteView implements Filter {
  public readonly name: string;
  public readonly role: Filter['role'];
  public readonly origin: Origin;
  public readonly settings: unknown;
  public readonly access: Filter['access'];
  public readonly respond: Filter['respond'];
  /** A diff asks every route for these, so all else that it takes to find them is let go. */
  private readonly innerFilters = lazy(() => partsOf(this.extension, this.route).inner);

  constructor(
    private readonly extension: Extension,
    private readonly route: Route,
  ) {
    this.name = extension.name;
    this.role = extension.role;
    this.origin = extension.origin;
    this.settings = extension.settings;
    this.access = extension.access;
    this.respond = extension.respond;
  }

  public get inner(): readonly Filter[] {
    return this.innerFilters();
  }

  public probes(): readonly Probe[] {
    return partsOf(this.extension, this.route).probes();
  }
}

function partsOf({ proxy: { template }, security, hookup: { events, only } }: Extension, route: Route) {
  const zones = zonesOf(route);
  const bearing: Bearing = { filters: new Set(), open: new Map() };
  for (const direction of (['request', 'response'] as const).filter((each) => events.has(headersEvent(each)))) {
    for (const zone of zones) template?.[direction].collect(zone, bearing);
  }
  const steps = [...bearing.filters].sort((a, b) => template!.order.get(a)! - template!.order.get(b)!);
  const grants = security?.grantsIn(zones) ?? [];

  function probes(): Probe[] {
    const operations = grants.flatMap((grant) => security!.probesOf(grant, zones));
    const conditions = probesOf(bearing);
    // Steps run only for a request that has passed the key check.
    const keyed = operations.find(({ credentialOf }) => credentialOf);
    const behindKey = keyed ? [...conditions, ...steps.flatMap((step) => step.probes?.() ?? [])] : [];
    return [
      ...(only?.probes ?? []),
      ...operations,
      ...conditions,
      ...behindKey.map((each) => mergeProbes(keyed!, each)),
    ];
  }

  return { inner: [...(security ? [security.keyCheck] : []), ...grants.map(({ filter }) => filter), ...steps], probes };
}

/** The same gateway, with each route's own view of Apigee in place of the extension itself. */
export function withRouteViews(proxy: Proxy): Proxy {
  const replaced = new Map<unknown, Listener>(
    proxy.listeners.map((listener) => [
      listener,
      { ...listener, router: new Router(listener.router.routes.map(withView)) },
    ]),
  );
  return {
    ...proxy,
    listeners: [...replaced.values()],
    accept(exchange) {
      const accepted = proxy.accept(exchange);
      return replaced.get(accepted) ?? accepted;
    },
  };
}

function withView(route: Route): Route {
  const chainOf = (chain: Chain) =>
    new Chain(
      chain.filters.map((filter) => (filter instanceof Extension ? new RouteView(filter, route) : filter)),
      chain,
    );
  const { options } = route.destinations;
  const destinations = options[0].chain
    ? new Choice(options.map((destination) => ({ ...destination, chain: chainOf(destination.chain!) })))
    : route.destinations;
  return { ...route, chain: chainOf(route.chain), destinations };
}
