import { Chain } from '../../../proxy/chain';
import { Choice } from '../../../proxy/choice';
import { Filter } from '../../../proxy/filter';
import { ANY_PATH, Route } from '../../../proxy/route';
import { Annotations } from './annotations';
import { canaryConditions, canaryPercents, checkOrder, selectorOf } from './canary';
import { Conditions, listOf } from './conditions';
import { basicAuthOf } from './filters/basic-auth';
import { corsOf } from './filters/cors';
import { customErrors, fallbackTargetOf, standIn } from './filters/fallback';
import { headerControlOf } from './filters/header-control';
import { checkOverlap, domainListOf, IpList, routeListOf } from './filters/ip-lists';
import { limitsOf } from './filters/limits';
import { mirrorOf } from './filters/mirror';
import { Plugins } from './filters/plugins';
import { appRootRedirect, redirectOf } from './filters/redirects';
import { hostRewriteOf, pathRewriteOf } from './filters/rewrites';
import { Base, Host, Hosts } from './hosts';
import { inOrder, Ranked, rankOf, Tier } from './precedence';
import { callingOf, DEFAULT_CALLING } from './retries';
import { PathKind, pathRuleOf, Rule } from './rules';
import { Target } from './targets';

/** What an instance does on every route. */
export interface InstanceFilters {
  readonly forwarding: Filter;
  readonly ipList?: IpList;
  readonly plugins: Plugins;
}

/** One of a route's weighted destinations. */
interface Side {
  /** The rule whose header control it gets: the base's, or a canary's. */
  readonly rule: Rule;
  readonly target: Target;
  readonly weight: number;
  /** What is tried, in order, if the target has no ready pod. */
  readonly standIns: readonly Target[];
}

type Filters = readonly (Filter | undefined)[];

const NOWHERE: Target = { name: 'no backend', endpoints: undefined, percent: 100 };

/** Compiles the route table of one host. */
export class RouteTable {
  private readonly domainList: IpList | undefined;
  private readonly faults: readonly Filter[];
  private readonly hasExactRoot: boolean;

  constructor(
    private readonly host: Host,
    private readonly hosts: Hosts,
    private readonly instance: InstanceFilters,
  ) {
    this.domainList = hosts.ipLists.supplierOf(host.name)?.once(domainListOf);
    checkOverlap(this.domainList, instance.ipList);
    this.faults = [...host.ingresses].flatMap(faultsOf).slice(0, 1);
    this.hasExactRoot = this.hasRoot('exact');
  }

  public routes(): Route[] {
    const { bases, appRoot, defaultBackend } = this.host;
    const ranked = [...bases.values()].flatMap((base) => this.routesOf(base));
    if (appRoot) ranked.push(this.bareRoute('app-root', appRoot, [NOWHERE], appRootRedirect(appRoot)));
    if (defaultBackend && !this.hasRoot('prefix')) {
      ranked.push(this.bareRoute('default backend', defaultBackend.annotations, defaultBackend.targets));
    } else if (this.faults.length > 0) {
      // Not even a 404 is certain on a host whose table Envoy refuses.
      ranked.push(this.bareRoute('default backend', [...this.host.ingresses][0], [NOWHERE]));
    }
    return inOrder(ranked);
  }

  private hasRoot(kind: PathKind): boolean {
    return [...this.host.bases.values()].some(({ rule }) => rule.kind === kind && rule.path === '/');
  }

  /** A route for each conditional canary, then the base's, which holds the weighted ones. */
  private routesOf({ rule, canaries }: Base): Ranked[] {
    const isWeighted = ({ annotations }: Rule) => annotations.once(selectorOf).weight !== undefined;
    const conditional = canaries.filter((canary) => !isWeighted(canary));
    const weighted = canaries.filter(isWeighted);
    const fallback = rule.annotations.once(fallbackTargetOf);
    const baseStandIns = fallback ? [fallback] : [];
    const canaryStandIns = [rule.targets[0], ...baseStandIns];
    checkOrder(conditional);

    const percents = canaryPercents(weighted);
    const rest = percents.reduce((left, percent) => left - percent, 100);
    // The gateway gives a lone weighted canary no stand-in, unless it takes everything or the base has one.
    const isStranded = weighted.length === 1 && rest > 0 && !fallback;
    const split = [
      ...sidesOf(rule, baseStandIns, rest),
      ...weighted.map((canary, index) => ({
        rule: canary,
        target: canary.targets[0],
        weight: percents[index],
        standIns: isStranded ? [] : canaryStandIns,
      })),
    ];
    return [
      ...conditional.map((canary) => {
        const conditions = canaryConditions(rule.conditions, canary.annotations.once(selectorOf));
        const rank = rankOf(rule.kind, rule.path, { ...conditions, query: rule.conditions.query }, true);
        return { ...rank, route: this.route(rule, canary, conditions, sidesOf(canary, canaryStandIns)) };
      }),
      { ...rankOf(rule.kind, rule.path, rule.conditions), route: this.route(rule, rule, rule.conditions, split) },
    ];
  }

  /** Every policy but header control is the base's. Each route has counters of its own, which its sides share. */
  private route(base: Rule, owner: Rule, conditions: Conditions, sides: readonly Side[]): Route {
    const { annotations } = base;
    const { upstreams } = this.hosts;
    const calling = annotations.once(callingOf);
    const routeList = annotations.once(routeListOf);
    const limits = limitsOf(base);
    const pathRewrite = pathRewriteOf(base);
    const fallback = annotations.once(fallbackTargetOf);
    const onErrors = fallback && customErrors(annotations, upstreams.of(fallback, calling), this.hasExactRoot);
    [this.domainList, this.instance.ipList].forEach((wider) => checkOverlap(routeList, wider));

    const destinations = sides.map(({ rule, target, weight, standIns }) => {
      const upstream = upstreams.of(target, calling);
      const [requestHeaders, responseHeaders] = rule.annotations.once(headerControlOf);
      // The order of filters, within each phase.
      const chain = this.chain(annotations, [
        annotations.once(corsOf),
        annotations.once(basicAuthOf),
        this.instance.ipList?.filter,
        (routeList ?? this.domainList)?.filter,
        ...limits,
        annotations.once(redirectOf)?.filter,
        standIn(
          annotations,
          upstream,
          standIns.map((each) => upstreams.of(each, calling)),
        ),
        requestHeaders,
        annotations.once(hostRewriteOf),
        pathRewrite,
        annotations.once(mirrorOf),
        onErrors,
        upstreams.affinityOf(target),
        responseHeaders,
      ]);
      return { weight, upstream, chain };
    });
    return {
      name: owner.annotations.ingress.key,
      origin: owner.place,
      host: this.host.name,
      path: pathRuleOf(base),
      conditions: listOf(conditions),
      chain: (destinations.find(({ weight }) => weight > 0) ?? destinations[0]).chain,
      destinations: this.hosts.parts.destinations(
        destinations.length > 1 ? destinations : [{ weight: 100, upstream: destinations[0].upstream }],
      ),
    };
  }

  /** A route that no Ingress-scoped annotation reaches. */
  private bareRoute(tier: Tier, annotations: Annotations, targets: readonly Target[], redirect?: Filter): Ranked {
    const { upstreams } = this.hosts;
    const filters = [this.instance.ipList?.filter, this.domainList?.filter, redirect, upstreams.affinityOf(targets[0])];
    const route: Route = {
      name: `${annotations.ingress.key} (${tier})`,
      origin: redirect?.origin ?? annotations.ingress.at('spec', 'defaultBackend'),
      host: this.host.name,
      path: redirect ? { kind: 'exact', text: '/' } : ANY_PATH,
      conditions: [],
      chain: this.chain(undefined, filters),
      destinations: new Choice(
        targets.map((each) => ({ weight: each.percent, upstream: upstreams.of(each, DEFAULT_CALLING) })),
      ),
    };
    return { route, tier, rank: [0, 0, 0, 0] };
  }

  private chain(annotations: Annotations | undefined, filters: Filters): Chain {
    const { plugins, forwarding } = this.instance;
    const all = [...this.faults, ...plugins.on(this.host.name, annotations), forwarding, ...filters];
    return this.hosts.parts.chain(all.filter((filter) => filter !== undefined));
  }
}

/** A stand-in covers only the first of a rule's destinations. */
function sidesOf(rule: Rule, standIns: readonly Target[], percent = 100): Side[] {
  return rule.targets.map((target, index) => ({
    rule,
    target,
    weight: (target.percent * percent) / 100,
    standIns: index === 0 ? standIns : [],
  }));
}

/** Compiles the parts of an Ingress that can break its hosts, since they must be known before any route is made. */
function faultsOf(annotations: Annotations): Filter[] {
  annotations.once(headerControlOf);
  if (annotations.bool('canary')) annotations.once(selectorOf);
  return annotations.faults;
}
