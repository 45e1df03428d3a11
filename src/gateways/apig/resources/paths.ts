const ESCAPE = /%[2-7][\da-f]/gi;
const UNRESERVED = /[\w.~-]/;

/** The gateway decodes letters, digits and `-._~` in a request's path before it looks for a route, and nothing else. */
export function decodeUnreserved(path: string): string {
  return path.replace(ESCAPE, (escape) => {
    const character = decodeURIComponent(escape);
    return UNRESERVED.test(character) ? character : escape;
  });
}
