/** JSON as APISIX reads and writes it: looser than the standard, with its own words for faults, and 14 digits. */
import { setField } from '../../../../manifests/validate';
import { formatNumber, toNumber, Value } from './lua';

const DEEPEST = 1000;

const SPACE = /[ \t\n\r]*/y;
const NUMBER = /(?=[-+\din])[-+]?(?:0x[\da-f]+|inf(?:inity)?|nan|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/iy;
const LITERAL = /true|false|null/y;
/** Half of a surrogate pair is not one. */
const UNICODE_ESCAPE = /\\u(?:[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}|(?![dD][89a-fA-F])[\da-fA-F]{4})/;
const STRING_CONTENT = new RegExp(String.raw`(?:[^"\\\0]+|\\["\\/bfnrt]|${UNICODE_ESCAPE.source})*`, 'y');

const MARKS: Readonly<Record<string, string>> = {
  '{': 'T_OBJ_BEGIN',
  '}': 'T_OBJ_END',
  '[': 'T_ARR_BEGIN',
  ']': 'T_ARR_END',
  ':': 'T_COLON',
  ',': 'T_COMMA',
};

interface Token {
  /** As a fault names it. For text that is no token, what is wrong with it. */
  readonly type: string;
  readonly index: number;
  readonly value?: Value;
}

/** Not an Error, whose stack would cost more than the parse. */
class Fault {
  constructor(public readonly message: string) {}
}

class Parser {
  private index = 0;

  constructor(private readonly text: string) {}

  public document(): Value {
    const value = this.valueAt(this.next(), 1);
    this.expect(this.next(), 'T_END', 'the end');
    return value;
  }

  private valueAt(token: Token, depth: number): Value {
    if (token.value !== undefined) return token.value;
    const isObject = token.type === MARKS['{'];
    if (!isObject) this.expect(token, MARKS['['], 'value');
    if (depth > DEEPEST) throw this.fault(`Found too many nested data structures (${depth})`, token);
    return isObject ? this.object(depth) : this.array(depth);
  }

  private object(depth: number): object {
    const fields: Record<string, Value> = {};
    this.eachMember(MARKS['}'], 'object end', (key) => {
      this.expect(key, 'T_STRING', 'object key string');
      this.expect(this.next(), MARKS[':'], 'colon');
      setField(fields, key.value as string, this.valueAt(this.next(), depth + 1));
    });
    return fields;
  }

  private array(depth: number): object {
    const items: Value[] = [];
    this.eachMember(MARKS[']'], 'array end', (first) => items.push(this.valueAt(first, depth + 1)));
    return items;
  }

  private eachMember(end: string, endName: string, read: (first: Token) => void): void {
    let token = this.next();
    if (token.type === end) return;
    for (read(token); (token = this.next()).type !== end; read(this.next())) {
      this.expect(token, MARKS[','], `comma or ${endName}`);
    }
  }

  private next(): Token {
    this.take(SPACE);
    const { index } = this;
    const character = this.text[index] ?? '\0';
    if (character === '\0') return { type: 'T_END', index };
    if (character === '"') return this.string();
    if (character in MARKS) return { type: MARKS[character], index: this.index++ };

    const literal = this.take(LITERAL);
    if (literal) return { type: literal === 'null' ? 'T_NULL' : 'T_BOOLEAN', index, value: JSON.parse(literal) };
    const number = this.take(NUMBER);
    if (number)
      return { type: /^[-+]?\d+$/.test(number) ? 'T_INTEGER' : 'T_NUMBER', index, value: toNumber(number) ?? NaN };
    return { type: '-+'.includes(character) ? 'invalid number' : 'invalid token', index };
  }

  private string(): Token {
    const index = this.index++;
    const content = this.take(STRING_CONTENT);
    const stop = this.index++;
    if (this.text[stop] === '"') {
      const value = content.replace(/\\(?:u.{4}|.)/g, (escape) => JSON.parse(`"${escape}"`));
      return { type: 'T_STRING', index, value };
    }
    if (this.text[stop] !== '\\') return { type: 'unexpected end of string', index: stop };
    return { type: this.text[stop + 1] === 'u' ? 'invalid unicode escape code' : 'invalid escape code', index: stop };
  }

  private take(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.index);
    if (pattern.test(this.text)) this.index = pattern.lastIndex;
    return this.text.slice(start, this.index);
  }

  private expect(token: Token, type: string, what: string): void {
    if (token.type !== type) throw this.fault(`Expected ${what} but found ${token.type}`, token);
  }

  private fault(message: string, { index }: Token): Fault {
    return new Fault(`${message} at character ${Buffer.byteLength(this.text.slice(0, index)) + 1}`);
  }
}

/** The value, or APISIX's words for why the text has none. */
export function decodeJson(text: string): { readonly value?: Value; readonly fault?: string } {
  try {
    return { value: new Parser(text).document() };
  } catch (thrown) {
    if (thrown instanceof Fault) return { fault: thrown.message };
    throw thrown;
  }
}

export function encodeJson(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) return `[${value.map(encodeJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${given.map(([name, field]) => `${JSON.stringify(name)}:${encodeJson(field)}`).join()}}`;
}
