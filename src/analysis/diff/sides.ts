import { groupBy } from '../../proxy/collections';

/** Something of the old manifests, and its counterpart in the new. */
export interface Both<T> {
  readonly before: T;
  readonly after: T;
}

export type SideName = keyof Both<unknown>;

export const SIDES: readonly SideName[] = ['before', 'after'];

export function opposite(side: SideName): SideName {
  return side === 'before' ? 'after' : 'before';
}

export function both<T>(make: (side: SideName) => T): Both<T> {
  return { before: make('before'), after: make('after') };
}

/** The items of each side that the other lacks. An item that is there twice must be there twice on both. */
export function unmatched<T>(items: Both<readonly T[]>, keyOf: (item: T) => unknown): Both<T[]> {
  return pairUp(items, keyOf).left;
}

/** Pairs items by the first key, those that are left by the second, and so on. An undefined key pairs with nothing. */
export function pairUp<T>(
  items: Both<readonly T[]>,
  ...keys: ((item: T) => unknown)[]
): { pairs: Both<T>[]; left: Both<T[]> } {
  const pairs: Both<T>[] = [];
  let left = both((side) => [...items[side]]);
  for (const keyOf of keys) {
    const waiting = groupBy(left.after.map((_, index) => index).reverse(), (index) => keyOf(left.after[index]));
    waiting.delete(undefined);
    const taken = new Set<number>();
    const before = left.before.filter((item) => {
      const index = waiting.get(keyOf(item))?.pop();
      if (index === undefined) return true;
      taken.add(index);
      pairs.push({ before: item, after: left.after[index] });
      return false;
    });
    left = { before, after: left.after.filter((_, index) => !taken.has(index)) };
  }
  return { pairs, left };
}
