import { Cluster } from '../../../../manifests/cluster';
import { Place } from '../../../../manifests/resource';
import { CidrSet, isAddressOrRange } from '../../../../proxy/cidr';
import { Filter } from '../../../../proxy/filter';
import { AnnotationName } from '../../resources/annotations';
import { Annotations, cannotEvaluate } from '../annotations';
import { FINDINGS } from '../findings';
import { ApigConfig, keepsOwnSettings } from '../instances';
import { textReply } from '../replies';

/** The one list in force at a level: the instance, a host or a route. */
export interface IpList {
  readonly allows: boolean;
  readonly ranges: CidrSet;
  readonly filter: Filter;
  readonly place: Place;
  readonly cluster: Cluster;
}

interface Written {
  readonly name: string;
  readonly entries: readonly string[];
  readonly place: Place;
}

const DENIED = textReply(403, 'RBAC: access denied');

export function routeListOf(annotations: Annotations): IpList | undefined {
  return annotatedList(annotations, 'whitelist-source-range', 'denylist-source-range', 'blacklist-source-range');
}

export function domainListOf(annotations: Annotations): IpList | undefined {
  return annotatedList(annotations, 'domain-whitelist-source-range', 'domain-blacklist-source-range');
}

/** An adopted instance takes the ApigConfig's list only with `override: true`. */
export function instanceListOf(cluster: Cluster, config: ApigConfig): IpList | undefined {
  const { id, override, global } = config.body.spec;
  if (keepsOwnSettings(config)) return undefined;
  const written = (['whitelist', 'blacklist'] as const).map((name) => ({
    name,
    entries: global?.ipAccessControl?.[name] ?? [],
    place: config.at('spec', 'global', 'ipAccessControl', name),
  }));
  const [list] = written.flatMap((each) => listOf(cluster, each) ?? []);
  if (!list || !id || override) return list;
  const why = 'whether an adopted instance takes its IP list when override is not set';
  return { ...list, filter: cannotEvaluate(cluster, list.filter.name, why, list.place, list.filter.settings) };
}

/** Lists of one level do not combine: the first that is valid is used. */
function annotatedList(annotations: Annotations, ...names: AnnotationName[]): IpList | undefined {
  const { cluster } = annotations;
  const written = names.map((name) => ({ name, entries: annotations.list(name), place: annotations.at(name) }));
  const [used, ...unused] = written.flatMap((each) => listOf(cluster, each) ?? []);
  for (const list of unused.filter((each) => admitsAnyOf(used, each.ranges))) {
    cluster.report(
      FINDINGS['apig-lost-protection'],
      list.place,
      `${list.filter.name} is not read beside ${used.filter.name}`,
    );
  }
  return used;
}

function listOf(cluster: Cluster, { name, entries, place }: Written): IpList | undefined {
  if (entries.length === 0) return undefined;
  const allows = name.includes('whitelist');
  const ranges = new CidrSet(entries);
  const isVoid = entries.includes('*') || ranges.entries.length === 0;
  const bad = entries.filter((entry) => !isAddressOrRange(entry));
  if (bad.length > 0) {
    const code = isVoid || !allows ? 'apig-lost-protection' : 'apig-unreadable-value';
    const outcome = isVoid ? 'the whole list is dropped, and everyone is admitted' : 'that is skipped';
    cluster.report(
      FINDINGS[code],
      place,
      `${name} holds ${JSON.stringify(bad.join(','))}, which is no address or range: ${outcome}`,
    );
  }
  if (isVoid) return undefined;
  const filter: Filter = {
    name,
    role: 'ip-rule',
    origin: place,
    settings: { [allows ? 'allow' : 'deny']: [...ranges.entries].sort() },
    access: ({ clientIp }) => (ranges.has(clientIp) === allows ? undefined : DENIED),
    probes: () => ranges.probes(),
  };
  return { allows, ranges, filter, place, cluster };
}

function admitsAnyOf({ allows, ranges }: IpList, others: CidrSet): boolean {
  if (!allows) return !others.entries.every((entry) => ranges.encloses(entry));
  return (
    others.entries.some((entry) => ranges.encloses(entry)) || ranges.entries.some((entry) => others.encloses(entry))
  );
}

/** Reports a list that, taken alone, admits a client whom a list of a wider level refuses. */
export function checkOverlap(list: IpList | undefined, wider: IpList | undefined): void {
  if (!list || !wider) return;
  const isWithin = wider.allows
    ? list.allows && list.ranges.entries.every((entry) => wider.ranges.encloses(entry))
    : !admitsAnyOf(list, wider.ranges);
  if (isWithin) return;
  const message = `${list.filter.name} admits clients that ${wider.filter.name} of ${wider.place.object} refuses`;
  list.cluster.report(FINDINGS['apig-ip-lists-overlap'], list.place, message);
}
