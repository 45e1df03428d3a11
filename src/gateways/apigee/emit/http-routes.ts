import { ServiceTarget } from '../../../constructs/intent';
import { backendsOf } from '../../../constructs/intents';
import { metadataFor } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { HTTP_ROUTE, ROUTE_LIMITS } from '../../gateway-api/resources/http-route';
import { GKE_LIMITS } from '../resources';
import { httpsListenerName, isRedirected, overlaps, securedHosts } from './listeners';
import { HttpOwner } from './owners';
import { Rule, rulesOf } from './rules';
import { hostnameLists, Series } from './series';
import { Site, unlessAtHome } from './site';

/** What one HTTPRoute holds. */
interface Part {
  readonly hostnames?: readonly string[];
  /** Kept off the plain listener, where it could outrank the redirect to HTTPS. */
  readonly isSecureOnly: boolean;
  readonly rules: readonly Rule[];
}

/** The HTTPRoutes of one route or product. There is one, unless its hosts differ in kind or it exceeds a limit. */
export class HttpRoutes {
  private parts: readonly Part[] = [];
  private readonly series: Series;

  constructor(
    private readonly site: Site,
    private readonly owner: HttpOwner,
  ) {
    this.series = new Series((index) => {
      const [id, suffix] = index === 0 ? ['Resource'] : [`Part${index + 1}`, `part-${index + 1}`];
      return new PlannedObject(owner.scope, id, HTTP_ROUTE, metadataFor(owner, suffix), () =>
        this.content(this.parts[index]),
      );
    });
    this.update();
  }

  /** To be called when a host or a tier is added. */
  public update(): void {
    const { intents } = this.site;
    const ruleLists = pack(rulesOf(this.owner));
    this.parts = [true, false].flatMap((isSecureOnly) =>
      hostnameLists(this.owner.hosts.filter((host) => isRedirected(intents, host) === isSecureOnly)).flatMap(
        (hostnames) => ruleLists.map((rules) => ({ hostnames, isSecureOnly, rules })),
      ),
    );
    this.series.resize(this.parts.length);
  }

  private content({ hostnames, isSecureOnly, rules }: Part) {
    const { site, owner } = this;
    const gateway = { name: site.name, namespace: unlessAtHome(site.namespace, owner.namespace) };
    const sections = isSecureOnly ? this.secureListeners(hostnames) : [site.listener];
    const external = externalReferences(owner.namespace, servicesOf(owner));
    return {
      spec: { parentRefs: sections.map((sectionName) => ({ ...gateway, sectionName })), hostnames, rules },
      external: site.isExternal ? [...external, `Gateway/${site.namespace}/${site.name}`] : external,
    };
  }

  private secureListeners(hostnames: readonly string[] = ['*']): string[] {
    const fitting = securedHosts(this.site.intents).filter(({ host }) =>
      hostnames.some((each) => overlaps(host, each)),
    );
    return fitting.map(({ host }) => httpsListenerName(host));
  }
}

export function servicesOf(owner: HttpOwner): ServiceTarget[] {
  return backendsOf(owner).flatMap(({ target }) => (target.kind === 'service' ? target : []));
}

/** Fills lists of rules up to the CRD's limit on rules and GKE's on regular expressions. */
function pack(rules: readonly Rule[]): Rule[][] {
  const lists: Rule[][] = [[]];
  for (const rule of rules) {
    const last = lists.at(-1)!;
    const isFull =
      last.length === ROUTE_LIMITS.rules || patternCount([...last, rule]) > GKE_LIMITS.regularExpressionsPerRoute;
    if (isFull && last.length > 0) {
      lists.push([rule]);
    } else {
      last.push(rule);
    }
  }
  return lists;
}

function patternCount(rules: readonly Rule[]): number {
  const matches = rules.flatMap((rule) => rule.matches ?? []);
  const values = matches.flatMap(({ headers = [], queryParams = [] }) => [...headers, ...queryParams]);
  return values.filter(({ type }) => type === 'RegularExpression').length;
}
