import type { Comparer } from '../trials/comparer';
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

/** Lists what to lay over a request, from the routes and filters that it meets on both sides. */
export class Variations {
  private readonly ofFilters = new Map<Filter, readonly Variation[]>();

  /** `notes` is told of the quirks that are left out between two vendors. */
  constructor(
    private readonly comparer: Comparer,
    private readonly notes: Set<string>,
  ) {}

  /** Those that only one side calls for come first, since a cut must not cost them. */
  public around(endings: Both<Ending>): Variation[] {
    const own = both((side) => {
      const { route } = endings[side];
      const ofFilters = this.ofFiltersAround(endings[side]).filter((variation) => this.isFair(variation, side));
      return new Map(keyed([...(route ? routeVariations(route) : []), ...ofFilters]));
    });
    const all = SIDES.flatMap((side) => [...own[side]]);
    const lone = all.filter(([key]) => !own.before.has(key) || !own.after.has(key));
    return [...new Map([...lone, ...keyed(EVERYDAY), ...all]).values()];
  }

  /** Those with a credential that the filters there accept. */
  public credentialsAround(ending: Ending): Variation[] {
    return this.ofFiltersAround(ending).filter(({ credentialOf }) => credentialOf !== undefined);
  }

  /** Whether the filters there accept the credential that the draft carries, wherever in it that is. */
  public knowsCredential(ending: Ending, draft: Draft): boolean {
    const carried = valuesOf(draft);
    return this.credentialsAround(ending).some((known) => valuesOf(known).every((value) => carried.includes(value)));
  }

  private ofFiltersAround(ending: Ending): Variation[] {
    return [...filtersAround(ending)].flatMap((filter) =>
      entryOf(this.ofFilters, filter, () => (filter.probes?.() ?? []).flatMap(variationsOf)),
    );
  }

  private isFair({ quirk }: Variation, side: SideName): boolean {
    if (!quirk || !this.comparer.isMigration) return true;
    this.notes.add(`${this.comparer.targets[side].vendor.name} ${quirk}.`);
    return false;
  }
}

function valuesOf({ headers, query, cookies }: Variation): string[] {
  return Object.values({ ...headers, ...query, ...cookies });
}

function keyed(variations: readonly Variation[]): [string, Variation][] {
  return variations.map((variation) => [JSON.stringify(variation), variation]);
}

function routeVariations({ path, conditions }: Route): Variation[] {
  const paths = pathsIn(path).slice(0, MAX_PATHS);
  // Some rewrites replace every occurrence of a prefix.
  const bare = withoutTrailingSlash(path.text);
  if (path.kind !== 'exact' && bare) paths.push(`${bare}/x${bare}`);
  return [...conditionVariations(conditions), ...paths.map((each) => ({ path: each }))];
}
