import { COMMON_FINDINGS, FindingKind } from '../../../../manifests/findings';
import type { FieldPath } from '../../../../manifests/schema';
import { didYouMean } from '../../../../manifests/spelling';
import { Pcre } from '../../../../proxy/pcre';
import type { Condition } from '../../../../proxy/route';
import { combined, ExpressionSource, parseExpressions } from './expressions';
import { DATA_PLANE_FINDINGS } from './findings';
import { parseReplacement, Replacement, Template } from './templates';
import { Variable, variable, VARIABLE_NAMES } from './variables';

type Code = keyof typeof DATA_PLANE_FINDINGS;

export interface Remark {
  readonly kind: FindingKind;
  readonly path: FieldPath;
  readonly message: string;
}

/** Parses the small languages inside a config, and collects what is wrong with them. */
export class ConfigReader implements ExpressionSource {
  /** Why APISIX refuses the config. Each message reads on from its field's name. */
  public readonly refusals: { readonly path: FieldPath; readonly message: string }[] = [];
  public readonly remarks: Remark[] = [];

  /** A confidential config has values from a Secret, so that no part of it may be quoted. */
  constructor(public readonly isConfidential = false) {}

  public refuse(message: string, ...path: FieldPath): void {
    this.refusals.push({ path, message });
  }

  public warn(code: Code, message: string, ...path: FieldPath): void {
    this.remarks.push({ kind: DATA_PLANE_FINDINGS[code], path, message });
  }

  /** For a part that is `notModelled` when a request reaches it. */
  public doubt(what: string, ...path: FieldPath): void {
    this.remarks.push({ kind: COMMON_FINDINGS['not-modelled'], path, message: `${what} is not modelled` });
  }

  public quoted(text: string): string {
    return this.isConfidential ? 'a value that is not shown' : text;
  }

  public variable(name: string, ...path: FieldPath): Variable {
    return this.reviewed(variable(name), path);
  }

  public template(source: string | number, ...path: FieldPath): Template {
    return this.reviewedTemplate(new Template(String(source)), ...path);
  }

  public reviewedTemplate(template: Template, ...path: FieldPath): Template {
    for (const each of template.variables) this.reviewed(each, path);
    return template;
  }

  /** Templates by lower-case header name. */
  public headerTemplates(
    headers: Readonly<Record<string, string | number>> = {},
    ...path: FieldPath
  ): [name: string, value: Template][] {
    return Object.entries(headers).map(([name, value]) => [name.toLowerCase(), this.template(value, ...path, name)]);
  }

  /** An expression list as one condition. */
  public condition(list: readonly unknown[], ...path: FieldPath): Condition {
    return combined('AND', parseExpressions(list, this, path));
  }

  public pattern(source: string, ...path: FieldPath): Pcre {
    const pattern = this.compiled(source, path);
    const { fault } = pattern;
    if (fault?.kind === 'invalid') this.refuse(`is not a regular expression: ${fault.message}.`, ...path);
    return pattern;
  }

  /** A list of patterns, each checked alone and then joined as APISIX joins them. */
  public alternatives(sources: readonly string[], field: string, flags = ''): Pcre {
    sources.forEach((source, index) => this.pattern(source, field, index));
    return new Pcre(flags + sources.join('|'));
  }

  public uncheckedPattern(source: string, ...path: FieldPath): Pcre | undefined {
    const pattern = this.compiled(source, path);
    if (pattern.fault?.kind !== 'invalid') return pattern;
    this.warn('pattern-never-matches', `${this.quoted(source)} is invalid: ${pattern.fault.message}`, ...path);
    return undefined;
  }

  /** The pattern at this place in `regex_uri`, and the replacement that follows it. */
  public substitution(regexUri: readonly string[], index: number): { pattern: Pcre; replacement: Replacement } {
    const pattern = this.pattern(regexUri[index], 'regex_uri', index);
    const replacement = parseReplacement(regexUri[index + 1]);
    if (!replacement) this.refuse('takes only $1, ${1} and $$: it cannot hold a variable.', 'regex_uri', index + 1);
    this.checkGroups(pattern, replacement, 'regex_uri', index + 1);
    return { pattern, replacement: replacement! };
  }

  public checkGroups(pattern: Pcre, replacement: Replacement | undefined, ...path: FieldPath): void {
    if (pattern.fault || !replacement || replacement.highestGroup <= pattern.groupCount) return;
    const message = `${this.quoted(pattern.source)} has no group ${replacement.highestGroup}`;
    this.warn('replacement-without-group', message, ...path);
  }

  private compiled(source: string, path: FieldPath): Pcre {
    const pattern = new Pcre(source);
    if (pattern.fault?.kind === 'unsupported') this.doubt(`in a regular expression, ${pattern.fault.message}`, ...path);
    return pattern;
  }

  private reviewed(subject: Variable, path: FieldPath): Variable {
    const { name, kind } = subject;
    if (kind === 'not-modelled') this.doubt(`the variable ${this.quoted(name)}`, ...path);
    if (kind === 'never-set') {
      const hint = this.isConfidential ? '' : didYouMean(name, VARIABLE_NAMES);
      this.warn('unknown-variable', `there is no variable named ${this.quoted(`"${name}"`)}.${hint}`, ...path);
    }
    return subject;
  }
}
