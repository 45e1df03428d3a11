/** Defers work, such as loading a library, to its first use, and remembers the result. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
