/** What is read at most. Each is far above real use, and low enough that a refusal comes quickly. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** Lines, commas and brackets. The parser's memory grows with these, and dense text has many more than a manifest. */
export const MAX_ENTRIES = 2_000_000;
export const MAX_NESTING = 100;
/** Values that the aliases of one file may add to it. */
export const MAX_ALIASED_VALUES = 1_000_000;
