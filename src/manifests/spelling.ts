import type * as Levenshtein from 'fastest-levenshtein';
import { lazy } from '../proxy/lazy';

const levenshtein = lazy((): typeof Levenshtein => require('fastest-levenshtein'));

const bare = (word: string) => word.toLowerCase().replace(/[-_]/g, '');

/** The candidate that `word` is most likely a slip for, if any is near. Case, `-` and `_` do not count. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = bare(word);
  let best: string | undefined;
  let bestDistance = (wanted.length < 4 ? 1 : wanted.length < 12 ? 2 : 3) + 1;
  for (const candidate of candidates) {
    const spelling = bare(candidate);
    if (candidate === word || Math.abs(spelling.length - wanted.length) >= bestDistance) continue;
    const distance = levenshtein().distance(wanted, spelling);
    if (distance < bestDistance && distance < wanted.length) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** ` Did you mean "x"?`, with its leading space, to follow a full stop; or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const hint = closest(word, candidates);
  return hint === undefined ? '' : ` Did you mean "${hint}"?`;
}

/** `1 step`, `2 steps`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
