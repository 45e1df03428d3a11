/** The directives of a Cache-Control header, by lower-case name. One with no value has the empty string. */
export type CacheDirectives = ReadonlyMap<string, string>;

export function parseCacheControl(header: string | undefined): CacheDirectives {
  const directives = header?.matchAll(/([^\s,=]+)(?:=(?:"([^"]*)"|([^\s,]*)))?/g) ?? [];
  return new Map([...directives].map(([, name, quoted, plain]) => [name.toLowerCase(), quoted ?? plain ?? '']));
}

/** The value of a directive such as `max-age`, if it is a whole number. */
export function secondsOf(directives: CacheDirectives, name: string): number | undefined {
  const value = directives.get(name) ?? '';
  return /^\d+$/.test(value) ? Number(value) : undefined;
}

const HTTP_DATE = /^[A-Z][a-z]+,? (?:\d\d[ -]\w{3}[ -]\d{2,4} [\d:]{8}(?: GMT)?|\w{3} [ \d]\d [\d:]{8} \d{4})$/;

/** One of HTTP's three forms of date, in milliseconds since the epoch. `Date.parse` alone would take `0` for a year. */
export function parseHttpDate(text = ''): number | undefined {
  const time = HTTP_DATE.test(text) ? Date.parse(text.endsWith('GMT') ? text : `${text} GMT`) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** How long a shared cache may keep a response, in seconds: by `s-maxage`, else `max-age`, else `Expires`. */
export function lifetimeOf(directives: CacheDirectives, expires: string | undefined, now: number): number | undefined {
  const stated = secondsOf(directives, 's-maxage') ?? secondsOf(directives, 'max-age');
  if (stated !== undefined || expires === undefined) return stated;
  return Math.max(0, ((parseHttpDate(expires) ?? now) - now) / 1000);
}
