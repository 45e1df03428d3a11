import { Route } from '../../../proxy/route';
import { Conditions } from './conditions';
import { PathKind } from './rules';

/** The tiers of a host's table, first to last. Any prefix but a plain `/` beats any pattern. */
const TIERS = ['exact', 'prefix', 'app-root', 'regex', 'root', 'default backend'] as const;
export type Tier = (typeof TIERS)[number];

export interface Ranked {
  readonly route: Route;
  readonly tier: Tier;
  readonly isFullRegex?: boolean;
  /** Within a tier, the lower comes first; the first number that differs decides. */
  readonly rank: readonly number[];
}

/** A conditional canary ranks as its base would with a single header condition. */
export function rankOf(kind: PathKind, path: string, { methods, headers, query }: Conditions, isCanary = false) {
  const headerCount = Math.max(headers.length, Number(isCanary));
  const isRoot = kind === 'prefix' && path === '/' && methods.length + headerCount + query.length === 0;
  const tier: Tier = isRoot ? 'root' : kind === 'full regex' ? 'regex' : kind;
  const methodRank = methods.length > 0 ? methods.join('|').length : Number.MAX_SAFE_INTEGER;
  return {
    tier,
    isFullRegex: kind === 'full regex',
    rank: [-Buffer.byteLength(path), methodRank, -headerCount, -query.length],
  };
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? 0 : a[index] - b[index];
}

/** Orders the routes of one host, which are given oldest first. */
export function inOrder(routes: readonly Ranked[]): Route[] {
  const ages = new Map(routes.map((route, age) => [route, age]));
  const sorted = [...routes].sort((a, b) => compareRanks(a.rank, b.rank));
  return TIERS.flatMap((tier) => {
    // The two kinds of pattern are not compared with each other, so between them age decides.
    const [open, full] = [false, true].map((isFull) =>
      sorted.filter((each) => each.tier === tier && Boolean(each.isFullRegex) === isFull).reverse(),
    );
    const merged: Route[] = [];
    while (open.length + full.length > 0) {
      const isOpenOlder = full.length === 0 || (open.length > 0 && ages.get(open.at(-1)!)! < ages.get(full.at(-1)!)!);
      merged.push((isOpenOlder ? open : full).pop()!.route);
    }
    return merged;
  });
}
