import { escapePattern } from './pattern';
import { CharacterSet, classOf, complementOf, inBothCases, POSIX_CLASSES, setOf, SHORTHANDS } from './pcre-sets';

/** A pattern, or a part of one, in the syntax of each engine that we have. */
interface Piece {
  /** For RegExp. Group n is named `gn`. */
  readonly backtracking: string;
  /** For RE2, on a text that does not end in a line feed. Absent where RE2 has no such feature. */
  readonly linear?: string;
  readonly canBeEmpty: boolean;
  readonly unbounded?: boolean;
}

export interface Translation extends Piece {
  readonly groupCount: number;
  /** It has an anchor that treats a final line feed specially. */
  readonly seesFinalLineFeed: boolean;
  /** RegExp finds a match whenever PCRE does, but may capture other text. */
  readonly capturesDiffer: boolean;
}

export class PatternFault extends Error {
  constructor(
    /** `invalid`: the gateway refuses the pattern. `unsupported`: it may not, but we cannot evaluate it. */
    public readonly kind: 'invalid' | 'unsupported',
    message: string,
  ) {
    super(message);
  }
}

const MAX_DEPTH = 250;
const MAX_REPEAT = 65535;
const CONTROL_ESCAPES = new Map(Object.entries({ a: 7, e: 27, f: 12, n: 10, r: 13, t: 9 }));

const invalid = (message: string) => new PatternFault('invalid', message);
const unsupported = (message: string) => new PatternFault('unsupported', message);
const character = (text: string): Piece => ({ backtracking: text, linear: text, canBeEmpty: false });
const anchor = (backtracking: string, linear?: string): Piece => ({ backtracking, linear, canBeEmpty: true });

function joined(pieces: readonly Piece[], separator: '' | '|'): Piece {
  const isLinear = pieces.every(({ linear }) => linear !== undefined);
  return {
    backtracking: pieces.map(({ backtracking }) => backtracking).join(separator),
    linear: isLinear ? pieces.map(({ linear }) => linear).join(separator) : undefined,
    canBeEmpty: pieces[separator ? 'some' : 'every'](({ canBeEmpty }) => canBeEmpty),
    unbounded: pieces.some(({ unbounded }) => unbounded),
  };
}

function wrapped(piece: Piece, before: string, after: string, linearBefore = before): Piece {
  const linear = piece.linear === undefined ? undefined : linearBefore + piece.linear + after;
  return { ...piece, backtracking: before + piece.backtracking + after, linear };
}

/** Throws a PatternFault. */
export function translatePcre(source: string, isJava: boolean): Translation {
  return new Parser(source, isJava).pattern();
}

class Parser {
  private at = 0;
  private depth = 0;
  private flags = new Set<string>();
  private groupCount = 0;
  private atomicCount = 0;
  private isBehind = false;
  private seesFinalLineFeed = false;
  private capturesDiffer = false;
  private readonly groupsByName = new Map<string, number>();
  private readonly closedGroups = new Set<number>();
  /** Groups that a match may leave unset. */
  private readonly optionalGroups = new Set<number>();
  private readonly referredGroups: number[] = [];

  constructor(
    private readonly source: string,
    private readonly isJava: boolean,
  ) {}

  public pattern(): Translation {
    const whole = this.alternatives();
    if (this.at < this.source.length) throw invalid('a ) has no (');
    // RegExp takes a reference to an unset group for empty text, where PCRE fails.
    if (this.referredGroups.some((group) => this.optionalGroups.has(group))) {
      throw unsupported('a reference to a group that may be unset');
    }
    const { groupCount, seesFinalLineFeed, capturesDiffer } = this;
    return { ...whole, groupCount, seesFinalLineFeed, capturesDiffer };
  }

  /** Consumes a match of a sticky expression. */
  private take(token: RegExp): RegExpExecArray | undefined {
    token.lastIndex = this.at;
    const match = token.exec(this.source) ?? undefined;
    if (match) this.at = token.lastIndex;
    return match;
  }

  private groupsSince(count: number): number[] {
    return Array.from({ length: this.groupCount - count }, (_, index) => count + index + 1);
  }

  private markOptional(groupsBefore: number): void {
    for (const group of this.groupsSince(groupsBefore)) this.optionalGroups.add(group);
  }

  private alternatives(): Piece {
    const groupsBefore = this.groupCount;
    const branches = [this.sequence()];
    while (this.take(/\|/y)) branches.push(this.sequence());
    if (branches.length > 1) this.markOptional(groupsBefore);
    return joined(branches, '|');
  }

  private sequence(): Piece {
    const pieces: Piece[] = [];
    for (this.skipComments(); !'|)'.includes(this.source[this.at] ?? ')'); this.skipComments()) {
      const groupsBefore = this.groupCount;
      const quoted = this.take(/\\Q(.*?)(?:\\E|$)/sy);
      const atoms = quoted ? [...quoted[1]].map((each) => this.literal(each.codePointAt(0)!)) : this.atom();
      atoms.forEach((atom, index) => pieces.push(index < atoms.length - 1 ? atom : this.repeated(atom, groupsBefore)));
    }
    return joined(pieces, '');
  }

  private skipComments(): void {
    this.take(this.flags.has('x') ? /(?:\(\?#[^)]*\)|\\E|[\t-\r ]|#[^\n]*)*/y : /(?:\(\?#[^)]*\)|\\E)*/y);
  }

  private repeated(atom: Piece, groupsBefore: number): Piece {
    this.skipComments();
    const [, quantifier, least, comma, most, manner] = this.take(/([*+?]|\{(\d+)(,(\d*))?\})([?+]?)/y) ?? [];
    if (!quantifier) return atom;
    const min = Number(least ?? quantifier === '+');
    const max = quantifier === '?' ? 1 : least && !comma ? min : Number(most || Infinity);
    if (min > max || (Number.isFinite(max) ? max : min) > MAX_REPEAT) throw invalid(`${quantifier} is out of range`);

    const forgets = max > 1 && this.groupsSince(groupsBefore).some((group) => this.optionalGroups.has(group));
    this.capturesDiffer ||= forgets || atom.canBeEmpty;
    if (min === 0) this.markOptional(groupsBefore);
    const isLazy = manner !== '+' && (manner === '?') !== this.flags.has('U');
    const operand = atom.canBeEmpty ? wrapped(atom, '(?:', ')') : atom;
    const loop = {
      ...wrapped(operand, '', quantifier + (isLazy ? '?' : '')),
      canBeEmpty: atom.canBeEmpty || min === 0,
      unbounded: atom.unbounded || max === Infinity,
    };
    return manner === '+' ? this.atomic(loop) : loop;
  }

  /** RegExp never backtracks into a lookahead, so one that captures, and a reference to it, make an atomic group. */
  private atomic(piece: Piece): Piece {
    if (this.isBehind) throw unsupported('an atomic group inside a lookbehind');
    const name = `a${this.atomicCount++}`;
    return { ...wrapped(piece, `(?:(?=(?<${name}>`, `))\\k<${name}>)`), linear: undefined };
  }

  /** None for a change of flags. */
  private atom(): Piece[] {
    if (this.take(/[*+?]|\{\d+(?:,\d*)?\}/y)) throw invalid('a quantifier follows nothing that can repeat');
    if (this.take(/\{,\d+\}/y)) throw unsupported('{,n}, whose meaning depends on the version of PCRE');
    if (this.take(/\(/y)) return this.group();
    if (this.take(/\[/y)) return [this.characterClass()];
    if (this.take(/\./y)) return [this.dot()];
    const [edge] = this.take(/[$^]|\\[AZzbB]/y) ?? [];
    if (edge) return [this.edge(edge)];
    if (this.take(/\\N(?!\{)/y)) return [character('[^\\n]')];
    const reference = this.take(/\\([1-9])(?!\d)|\\g\{?(\d+)\}?|\\k[<{'](\w+)[>}']/y);
    if (reference) return [this.reference(reference[1] ?? reference[2] ?? reference[3])];
    const member = this.member();
    return [typeof member === 'number' ? this.literal(member) : character(classOf(member))];
  }

  private dot(): Piece {
    if (this.flags.has('s')) return character('[\\s\\S]');
    if (this.isJava) return character(classOf(setOf('\n\n\r\r\x85\x85\u2028\u2029'), true));
    return { ...character('[^\\n]'), linear: '.' };
  }

  private edge(token: string): Piece {
    if (token === '\\b' || token === '\\B') return anchor(token, token);
    if (token === '\\z') return anchor('$', '$');
    const byLine = this.flags.has('m');
    if (token === '\\A' || (token === '^' && !byLine)) return anchor('^', '^');
    this.seesFinalLineFeed = true;
    if (token === '^') return anchor('(?:^|(?<=\\n)(?!$))', '(?m:^)');
    return token === '$' && byLine ? anchor('(?=\\n|$)', '(?m:$)') : anchor('(?=\\n?$)', '$');
  }

  private literal(code: number): Piece {
    const set = this.folded([[code, code]]);
    const isPrintable = set.length === 1 && code >= 0x20 && code < 0x7f;
    return character(isPrintable ? escapePattern(String.fromCharCode(code)) : classOf(set));
  }

  private folded(set: CharacterSet): CharacterSet {
    return this.flags.has('i') ? inBothCases(set) : set;
  }

  private reference(name: string): Piece {
    const group = this.groupsByName.get(name) ?? Number(name);
    if (!this.closedGroups.has(group) || this.flags.has('i') || this.isBehind) {
      throw unsupported('a reference that looks forward, ignores case or is inside a lookbehind');
    }
    this.referredGroups.push(group);
    return anchor(`\\k<g${group}>`);
  }

  private group(): Piece[] {
    const reference = this.take(/\?P=(\w+)\)/y);
    if (reference) return [this.reference(reference[1])];
    const look = this.take(/\?(<?)([=!])/y);
    if (look) return [this.lookaround(look[0], look[1] === '<', look[2] === '!')];
    if (this.take(/\?>/y)) return [this.atomic(this.body())];

    const [, on, off = '', end] = this.take(/\?([imsxU]*)(?:-([imsxU]*))?([:)])/y) ?? [];
    if (end) {
      const flags = new Set([...this.flags, ...on].filter((flag) => !off.includes(flag)));
      if (end === ':') return [wrapped(this.body(flags), '(?:', ')')];
      this.flags = flags;
      return [];
    }

    const [, name] = this.take(/\?(?:P?<|')([A-Za-z_]\w*)[>']/y) ?? [];
    if (!name && this.take(/[?*]/y)) throw unsupported(`the construct ${this.source.slice(this.at - 2, this.at + 1)}`);
    const group = ++this.groupCount;
    if (this.groupsByName.has(name)) throw invalid(`two groups are named ${name}`);
    if (name) this.groupsByName.set(name, group);
    const body = this.body();
    this.closedGroups.add(group);
    return [wrapped(body, `(?<g${group}>`, ')', '(')];
  }

  private lookaround(opening: string, isBehind: boolean, isNegative: boolean): Piece {
    const [wasBehind, groupsBefore] = [this.isBehind, this.groupCount];
    this.isBehind ||= isBehind;
    const body = this.body();
    this.isBehind = wasBehind;
    if (isBehind && body.unbounded) throw (this.isJava ? unsupported : invalid)('a lookbehind of unlimited length');
    if (isNegative) this.markOptional(groupsBefore);
    return anchor(`(${opening}${body.backtracking})`);
  }

  /** Up to and including the `)`, where a change of flags ends. */
  private body(flags = this.flags): Piece {
    if (++this.depth > MAX_DEPTH) throw invalid(`groups are nested more than ${MAX_DEPTH} deep`);
    const outerFlags = this.flags;
    this.flags = flags;
    const body = this.alternatives();
    if (!this.take(/\)/y)) throw invalid('a ( is not closed');
    this.flags = outerFlags;
    this.depth--;
    return body;
  }

  private characterClass(): Piece {
    if (!this.isJava && this.take(/:\^?\w+:\]/y)) throw invalid('a POSIX class must be inside a class: [[:name:]]');
    const negated = this.take(/\^/y) !== undefined;
    const parts: CharacterSet[] = [];
    do {
      const first = this.classMember();
      const last = this.take(/-(?!\])/y) ? this.classMember() : first;
      if (typeof first === 'number' && typeof last === 'number') {
        if (last < first) throw invalid('a range in a class is out of order');
        parts.push(this.folded([[first, last]]));
      } else if (first === last) {
        parts.push(first as CharacterSet);
      } else if (typeof first !== 'number' && typeof last === 'number') {
        parts.push(first, setOf('--'), this.folded([[last, last]]));
      } else {
        throw unsupported('a range that ends in a class, whose meaning depends on the version of PCRE');
      }
    } while (!this.take(/\]/y));
    return character(classOf(parts.flat(), negated));
  }

  private classMember(): number | CharacterSet {
    if (this.at >= this.source.length) throw invalid('a [ is not closed');
    if (this.isJava && this.take(/\[|&&/y)) throw unsupported('a union or an intersection of classes');
    if (this.take(/\\b/y)) return 8;
    const [, negated, name] = this.take(/\[:(\^?)(\w+):\]/y) ?? [];
    if (!name) return this.member();
    const pairs = POSIX_CLASSES.get(name);
    if (!pairs) throw invalid(`there is no POSIX class ${name}`);
    const set = this.folded(setOf(pairs));
    return negated ? complementOf(set) : set;
  }

  /** A character or a shorthand, as it is written both inside and outside a class. */
  private member(): number | CharacterSet {
    const hex = this.take(this.isJava ? /\\x\{(\w+)\}|\\x(\w\w)|\\u(\w{4})/y : /\\x\{(\w+)\}|\\x([\da-fA-F]{0,2})/y);
    if (hex) {
      const code = Number(`0x0${hex[1] ?? hex[2] ?? hex[3]}`);
      if (!(code <= (this.isJava ? 0x10ffff : 0xff))) throw invalid(`${hex[0]} is not a character`);
      return code;
    }
    const [, octal] = this.take(this.isJava ? /\\(0[0-3]?[0-7]{1,2})/y : /\\(0[0-7]{0,2})/y) ?? [];
    if (octal) return parseInt(octal, 8);
    const plain = this.take(/\\([^A-Za-z\d])|([^\\])/uy);
    if (plain) return (plain[1] ?? plain[2]).codePointAt(0)!;

    const [, letter] = this.take(/\\(.)/y) ?? [];
    if (!letter) throw invalid('the pattern ends in a backslash');
    const pairs = SHORTHANDS.get(letter.toLowerCase());
    if (pairs) return SHORTHANDS.has(letter) ? setOf(pairs) : complementOf(setOf(pairs));
    const control = CONTROL_ESCAPES.get(letter);
    if (control === undefined) throw unsupported(`the escape \\${letter}`);
    return control;
  }
}
