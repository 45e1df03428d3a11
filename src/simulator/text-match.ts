import { either, Infer, object, string, withRule } from '../manifests/schema';
import { withinDeadline } from '../proxy/deadline';
import { InputError } from '../proxy/input-error';
import { compileRe2 } from '../proxy/re2';

const PATTERN = withRule(
  string('A regular expression that must match somewhere.'),
  'is not a valid regular expression',
  (source) => compileSearch(source) !== undefined,
);

export const TEXT_TEST = withRule(
  object({ contains: string('Text that must occur.'), matches: PATTERN }),
  'needs either contains or matches',
  ({ contains, matches }) => (contains === undefined) !== (matches === undefined),
);

export const TEXT_MATCH = either([string(), TEXT_TEST], 'The exact text, or a test of it.');

/** Null stands for "absent". */
export type Match = Infer<typeof TEXT_MATCH> | null;

/** In a header's value, spaces after commas do not count. */
export function textTest(match: Match, isHeader: boolean): (text: string | undefined) => boolean {
  if (match === null) return (text) => text === undefined;
  const tidy = (text: string) => (isHeader ? text.replace(/,\s+/g, ',') : text);
  if (typeof match === 'string') return (text) => text !== undefined && tidy(text) === tidy(match);
  const { contains, matches } = match;
  if (contains !== undefined) return (text) => text !== undefined && tidy(text).includes(tidy(contains));
  const search = compileSearch(matches!)!;
  return (text) => text !== undefined && (search(text) || search(tidy(text)));
}

/** RE2 cannot hang. What it lacks, such as look-ahead, runs on JavaScript's own engine under a deadline. */
function compileSearch(source: string): ((text: string) => boolean) | undefined {
  const linear = compileRe2(source);
  if (linear) return (text) => linear.test(text);
  try {
    const pattern = new RegExp(source);
    return (text) => searchWithDeadline(pattern, text);
  } catch {
    return undefined;
  }
}

function searchWithDeadline(pattern: RegExp, text: string): boolean {
  const found = withinDeadline(() => pattern.test(text));
  if (!found) throw new InputError(`the pattern ${pattern} backtracks for too long. Simplify it.`);
  return found.value;
}
