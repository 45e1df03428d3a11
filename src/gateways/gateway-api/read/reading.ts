import { Cluster } from '../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import { Place } from '../../../manifests/resource';
import { Filter, notModelledFilter } from '../../../proxy/filter';
import { SharedParts } from '../../../proxy/shared-parts';
import { Upstream } from '../../../proxy/upstream';
import { BackendTls } from './backend-tls';
import { Dialect } from './dialect';
import { Extensions } from './extensions';
import { Feature, FEATURES } from './features';
import { GATEWAY_API_FINDINGS } from './findings';
import { Grants } from './grants';

/** What is looked up while any Gateway is compiled. */
export interface Lookups {
  readonly grants: Grants;
  readonly backendTls: BackendTls;
  readonly extensions: Extensions;
}

/** The compilation of one Gateway. */
export class Reading {
  public readonly parts = new SharedParts();
  /** By name, those of the rules that say nothing about how to call them. */
  public readonly usualUpstreams = new Map<string, Upstream>();

  constructor(
    public readonly cluster: Cluster,
    public readonly lookups: Lookups,
    public readonly dialect: Dialect,
  ) {}

  public report(code: keyof typeof GATEWAY_API_FINDINGS, place: Place, message: string): void {
    this.cluster.report(GATEWAY_API_FINDINGS[code], place, message);
  }

  /** Why a feature cannot be evaluated, if the dialect lacks it. Given the place that uses it, that is reported. */
  public lack(feature: Feature, place?: Place): string | undefined {
    const { lacks, lackFinding, name } = this.dialect;
    if (!lacks?.includes(feature)) return undefined;
    const why = `${name} is not known to support ${FEATURES[feature]}`;
    const finding = lackFinding?.(feature);
    if (place && finding) this.cluster.report(finding, place, why);
    return place ? this.doubt(place, why) : why;
  }

  /** A stand-in for each feature that is used here and that the dialect lacks. */
  public standIns(place: Place, used: Partial<Record<Feature, unknown>>): Filter[] {
    return (Object.keys(used) as Feature[]).flatMap((feature) => {
      const why = used[feature] ? this.lack(feature, place) : undefined;
      return why ? [notModelledFilter(FEATURES[feature], why, place, used[feature])] : [];
    });
  }

  public notModelled(name: string, place: Place, why: string, settings?: unknown): Filter {
    return notModelledFilter(name, this.doubt(place, why), place, settings);
  }

  /** Reports what cannot be evaluated, and gives the reason back. */
  public doubt(place: Place, why: string): string {
    this.cluster.report(COMMON_FINDINGS['not-modelled'], place, why);
    return why;
  }
}
