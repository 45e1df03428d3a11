import type { Comparer } from '../trials/comparer';
import type { Prints } from './prints';
import { filtersAround } from './settings';
import { Both, both, SideName, SIDES } from '../sides';
import { entryOf } from '../../../proxy/collections';
import type { Ending } from '../trials/comparison';
import type { Filter } from '../../../proxy/filter';
import type { Route } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { Draft, Variation, variationsOf } from '../../probes/draft';
import { conditionVariations } from '../../probes/examples';
import { pathsIn } from '../../probes/places';

export const METHODS: readonly Variation[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'].map(
  (method) => ({ method }),
);

/** What any route may react to, whether or not its filters say so. */
const EVERYDAY: readonly Variation[] = [
  ...METHODS,
  { query: { probe: '1' } },
  { clientIp: '203.0.113.7' },
  { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"probe":1}' },
];

const MAX_PATHS = 8;

/** Where only the checks for credentials differ, one that both sides know tells as much as any other. */
const FEW_SHARED = 3;

/** Those that only one side calls for, and those that both do. */
interface Sorted {
  readonly lone: readonly Variation[];
  readonly shared: readonly Variation[];
}

/** Lists what to lay over a request, from the routes and filters that it meets on both sides. */
export class Variations {
  private readonly ofFilters = both(() => new Map<unknown, readonly Variation[]>());
  private readonly ofChecks = new Map<string, Sorted>();

  /** `notes` is told of what is left out. */
  constructor(
    private readonly comparer: Comparer,
    private readonly prints: Prints,
    private readonly notes: Set<string>,
  ) {}

  /** At most `most` of them. Those that only one side calls for come first, since a cut must not cost them. */
  public around(endings: Both<Ending>, most: number): Variation[] {
    const filters = both((side) => [...filtersAround(endings[side])]);
    const isCheck = (filter: Filter) => this.prints.probeKeyOf(filter) !== filter;
    const checks = both((side) => filters[side].filter(isCheck));
    const others = both((side) => filters[side].filter((filter) => !isCheck(filter)));
    const printsOf = (some: Both<Filter[]>) =>
      SIDES.map((side) => some[side].map((filter) => this.prints.ofFilter(filter)).join(' '));

    const ofChecks = entryOf(this.ofChecks, String(printsOf(checks)), () => this.sorted(checks));
    const ofOthers = this.sorted(others, (side) => routeVariations(endings[side].route));
    const [before, after] = printsOf(others);
    const needsFew = !this.comparer.isMigration && ofChecks.lone.length > 0 && before === after;
    const lists = [ofOthers.lone, ofChecks.lone, EVERYDAY, ofOthers.shared];
    lists.push(ofChecks.shared.slice(0, needsFew ? FEW_SHARED : most + 1));
    const all = lists.flatMap((list) => list.slice(0, most + 1));
    return this.within(all, most);
  }

  public within<T>(items: readonly T[], most: number): T[] {
    if (items.length > most) this.notes.add('Some routes have more credentials or addresses than were tried.');
    return items.slice(0, most);
  }

  public hasCredentials(ending: Ending, side: SideName): boolean {
    return this.someCredential(ending, side, () => true);
  }

  /** Whether the old side's filters there accept the credential that the draft carries, wherever in it that is. */
  public wasKnown(ending: Ending, draft: Draft): boolean {
    const carried = valuesOf(draft);
    return this.someCredential(ending, 'before', (known) => valuesOf(known).every((value) => carried.includes(value)));
  }

  private someCredential(ending: Ending, side: SideName, fits: (variation: Variation) => boolean): boolean {
    return [...filtersAround(ending)].some((filter) =>
      this.ofFilter(filter, side).some((variation) => variation.credentialOf !== undefined && fits(variation)),
    );
  }

  private sorted(filters: Both<readonly Filter[]>, moreOf = (_: SideName): Variation[] => []): Sorted {
    const own = both((side) => {
      const fair = filters[side]
        .flatMap((filter) => this.ofFilter(filter, side))
        .filter((each) => this.isFair(each, side));
      return new Map([...moreOf(side), ...fair].map((variation) => [JSON.stringify(variation), variation]));
    });
    const isShared = (key: string) => own.before.has(key) && own.after.has(key);
    const all = [...new Map([...own.before, ...own.after])];
    return {
      lone: all.filter(([key]) => !isShared(key)).map(([, variation]) => variation),
      shared: all.filter(([key]) => isShared(key)).map(([, variation]) => variation),
    };
  }

  private ofFilter(filter: Filter, side: SideName): readonly Variation[] {
    const key = this.prints.probeKeyOf(filter);
    return entryOf(this.ofFilters[side], key, () => (filter.probes?.() ?? []).flatMap(variationsOf));
  }

  /** Between two vendors, what only one of them does unasked is a note. */
  private isFair({ quirk }: Variation, side: SideName): boolean {
    if (!quirk || !this.comparer.isMigration) return true;
    this.notes.add(`${this.comparer.targets[side].vendor.name} ${quirk}.`);
    return false;
  }
}

function valuesOf({ headers, query, cookies }: Variation): string[] {
  return Object.values({ ...headers, ...query, ...cookies });
}

function routeVariations(route: Route | undefined): Variation[] {
  if (!route) return [];
  const { path, conditions } = route;
  const paths = pathsIn(path).slice(0, MAX_PATHS);
  // Some rewrites replace every occurrence of a prefix.
  const bare = withoutTrailingSlash(path.text);
  if (path.kind !== 'exact' && bare) paths.push(`${bare}/x${bare}`);
  return [...conditionVariations(conditions), ...paths.map((each) => ({ path: each }))];
}
