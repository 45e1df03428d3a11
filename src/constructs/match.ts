import { HIDDEN } from '../manifests/credential-names';
import { compileWholeRe2 } from '../proxy/re2';
import { ensureValue, headerValue, methodName, notEmpty, token, valueToShow } from './arguments';
import { MatchIntent, ValueMatch } from './intent';
import { instanceOf, listOf } from './shapes';

/** Gateways differ in whether they decode a query before they compare it, so only text that needs no escape is safe. */
const QUERY_TEXT = /^[\w.~-]+$/;
const COOKIE_TEXT = /^[!#-+\--:<-[\]-~]+$/;

/** A condition on a request, beside its host and path. */
export class Match {
  /** The header has exactly this value. */
  public static header(name: string, value: string): Match {
    return Match.value('header', headerName(name), headerValue(`the value of header ${name}`, value, name));
  }

  /** The header's whole value matches this RE2 pattern. */
  public static headerPattern(name: string, pattern: string): Match {
    return Match.pattern('header', headerName(name), pattern);
  }

  /** The query parameter has exactly this value. */
  public static query(name: string, value: string): Match {
    return Match.value('query', queryText('name', name), queryText('value', value, valueToShow(name, value)));
  }

  /** The query parameter's whole value matches this RE2 pattern. */
  public static queryPattern(name: string, pattern: string): Match {
    return Match.pattern('query', queryText('name', name), pattern);
  }

  /** The cookie has exactly this value. It ranks as a header. */
  public static cookie(name: string, value: string): Match {
    const demand = 'be printable ASCII with no space, quote, comma, semicolon or backslash';
    ensureValue(typeof value === 'string' && COOKIE_TEXT.test(value), `the value of cookie ${name}`, HIDDEN, demand);
    return Match.value('cookie', token("a cookie's name", name), value);
  }

  /** The method is one of these. `GET` does not bring `HEAD` with it. */
  public static method(...methods: string[]): Match {
    const names = notEmpty('the methods', methods).map((method) => methodName('a method', method));
    return new Match({ on: 'method', methods: [...new Set(names)] });
  }

  private static value(on: ValueMatch['on'], name: string, value: string): Match {
    return new Match({ on, name, value, isPattern: false });
  }

  private static pattern(on: ValueMatch['on'], name: string, pattern: string): Match {
    const what = `the pattern for ${on} ${name}`;
    ensureValue(compileWholeRe2(headerValue(what, pattern)), what, pattern, 'be valid RE2, with no look-around');
    return new Match({ on, name, value: pattern, isPattern: true });
  }

  /** @internal */
  public readonly _intent: MatchIntent;

  private constructor(intent: MatchIntent) {
    this._intent = intent;
  }
}

export const MATCHES = listOf(instanceOf(Match, "a Match, such as Match.header('x-beta', 'on')"));

function headerName(name: string): string {
  const lowerCase = token("a header's name", name).toLowerCase();
  ensureValue(lowerCase !== 'host', "a header's name", name, 'not be Host: use `hosts`');
  ensureValue(lowerCase !== 'cookie', "a header's name", name, 'not be Cookie: use Match.cookie');
  return lowerCase;
}

function queryText(part: string, text: string, shown = text): string {
  ensureValue(
    typeof text === 'string' && QUERY_TEXT.test(text),
    `a query parameter's ${part}`,
    shown,
    'be letters, digits and - . _ ~',
  );
  return text;
}

/** What a match looks at, such as `header x-canary`. */
export function subjectOf(match: MatchIntent): string {
  return match.on === 'method' ? 'method' : `${match.on} ${match.name}`;
}
