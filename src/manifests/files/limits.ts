/** What is read at most. Each is far above real use, and low enough that a refusal comes quickly. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_NESTING = 100;
/** Values that the aliases of one file may add to it. */
export const MAX_ALIASED_VALUES = 1_000_000;
