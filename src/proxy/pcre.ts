import { Doubts, withinDeadline } from './deadline';
import type { Pattern, PatternMatch } from './pattern';
import { PatternFault, translatePcre, Translation } from './pcre-syntax';
import { compileRe2 } from './re2';

const ASCII = /^[^\x80-\uffff]*$/;

/**
 * A pattern in the dialect of PCRE, which matches bytes as NGINX uses it, or of Java, which matches characters.
 * It runs on RE2 where that gives the same answer, and otherwise on RegExp under a deadline. Where there is no sure
 * answer it does not match, and tells the `doubts` that it is given: pass the exchange.
 */
export class Pcre implements Pattern {
  /** Why the pattern is invalid or cannot be evaluated, if so. */
  public readonly fault?: PatternFault;
  private readonly translation?: Translation;
  /** Each is compiled on first use. False where RE2 cannot run the pattern. */
  private linear: Pattern | false | undefined = undefined;
  private backtracking: RegExp | undefined = undefined;
  /** One missed deadline is enough: a series of requests would otherwise wait for each. */
  private isTooSlow = false;

  /** Flags go in the source, as in `(?i)abc`. */
  constructor(
    public readonly source: string,
    private readonly dialect: 'pcre' | 'java' = 'pcre',
  ) {
    try {
      this.translation = translatePcre(this.encoded(source), dialect === 'java');
    } catch (error) {
      if (!(error instanceof PatternFault)) throw error;
      this.fault = error;
    }
  }

  public get groupCount(): number {
    return this.translation?.groupCount ?? 0;
  }

  public test(text: string, doubts?: Doubts): boolean {
    return this.search(this.encoded(text), 0, doubts, false) !== undefined;
  }

  public exec(text: string, from = 0, doubts?: Doubts): PatternMatch | undefined {
    const subject = this.encoded(text);
    if (subject === text) return this.search(text, from, doubts);
    const match = this.search(subject, this.encoded(text.slice(0, from)).length, doubts);
    return match && { index: this.decoded(subject.slice(0, match.index)).length, groups: this.textsOf(match) };
  }

  /** Replaces the first match, or every match, with what `replacement` makes of its groups. */
  public replace(
    text: string,
    replacement: { render(groups: PatternMatch['groups']): string },
    scope: 'first' | 'all',
    doubts?: Doubts,
  ): string {
    const subject = this.encoded(text);
    let replaced = '';
    let copied = 0;
    let match = this.search(subject, 0, doubts);
    while (match) {
      replaced += subject.slice(copied, match.index) + this.encoded(replacement.render(this.textsOf(match)));
      copied = match.index + match.groups[0]!.length;
      const next = copied + Number(copied === match.index);
      match = scope === 'all' && next <= subject.length ? this.search(subject, next, doubts) : undefined;
    }
    return this.decoded(replaced + subject.slice(copied));
  }

  private search(subject: string, from: number, doubts?: Doubts, needsGroups = true): PatternMatch | undefined {
    const { translation } = this;
    if (!translation) return this.giveUp(this.fault!.message, doubts);
    this.linear ??= (translation.linear !== undefined && compileRe2(translation.linear)) || false;
    if (this.linear && !(subject.endsWith('\n') && translation.seesFinalLineFeed))
      return this.linear.exec(subject, from);

    const found = this.isTooSlow ? undefined : withinDeadline(() => this.backtrack(subject, from));
    this.isTooSlow = !found;
    if (!found) return this.giveUp('it backtracks too far', doubts);
    if (found.value && needsGroups && translation.capturesDiffer) this.giveUp('what its loops capture', doubts);
    return found.value;
  }

  private backtrack(subject: string, from: number): PatternMatch | undefined {
    const expression = (this.backtracking ??= new RegExp(this.translation!.backtracking, 'gu'));
    expression.lastIndex = from;
    const match = expression.exec(subject);
    if (!match) return undefined;
    const groups = Array.from({ length: this.groupCount }, (_, index) => match.groups![`g${index + 1}`]);
    return { index: match.index, groups: [match[0], ...groups] };
  }

  private giveUp(why: string, doubts?: Doubts): undefined {
    doubts?.cannotModel(`the regular expression ${this.source}: ${why}`);
    return undefined;
  }

  private textsOf({ groups }: PatternMatch): PatternMatch['groups'] {
    return groups.map((group) => group && this.decoded(group));
  }

  /** For PCRE, one character for each byte. */
  private encoded(text: string): string {
    return this.dialect === 'java' || ASCII.test(text) ? text : Buffer.from(text).toString('latin1');
  }

  private decoded(subject: string): string {
    return this.dialect === 'java' || ASCII.test(subject) ? subject : Buffer.from(subject, 'latin1').toString();
  }
}
