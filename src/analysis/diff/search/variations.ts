import type { Comparer } from '../trials/comparer';
import { filtersAround } from './settings';
import { Both, both, SIDES } from '../sides';
import { entryOf } from '../../../proxy/collections';
import type { Exchange } from '../../../proxy/exchange';
import type { Filter } from '../../../proxy/filter';
import type { Route } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { Variation, variationsOf } from '../../probes/draft';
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
  /** What was left out, since only one vendor reacts to it and no manifest asks for that. */
  public readonly quirks = new Set<string>();
  private readonly ofFilters = new Map<Filter, [string, Variation][]>();

  constructor(private readonly comparer: Comparer) {}

  /** Those that only one side calls for come first, since a cut must not cost them. */
  public around(exchanges: Both<Exchange>): Variation[] {
    const own = both((side) => {
      const { route } = exchanges[side];
      const ofFilters = [...filtersAround(exchanges[side])].flatMap((filter) => this.ofFilter(filter));
      const fair = ofFilters.filter(([, { quirk }]) => {
        if (!quirk || !this.comparer.isMigration) return true;
        this.quirks.add(`${this.comparer.targets[side].vendor.name} ${quirk}.`);
        return false;
      });
      return new Map([...keyed(route ? routeVariations(route) : []), ...fair]);
    });
    const all = SIDES.flatMap((side) => [...own[side]]);
    const lone = all.filter(([key]) => !own.before.has(key) || !own.after.has(key));
    return [...new Map([...lone, ...keyed(EVERYDAY), ...all]).values()];
  }

  /** Those whose credentials the filters that the request meets accept. */
  public ownersAround(exchange: Exchange): string[] {
    const variations = [...filtersAround(exchange)].flatMap((filter) => this.ofFilter(filter));
    return variations.flatMap(([, { credentialOf }]) => credentialOf ?? []);
  }

  private ofFilter(filter: Filter): [string, Variation][] {
    return entryOf(this.ofFilters, filter, () => keyed((filter.probes?.() ?? []).flatMap(variationsOf)));
  }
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
