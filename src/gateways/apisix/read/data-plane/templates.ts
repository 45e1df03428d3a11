import type { PatternMatch } from '../../../../proxy/pattern';
import type { RequestContext } from './context';
import { toText } from './lua';
import { Variable, variable } from './variables';

interface Slot {
  readonly variable: Variable;
  readonly fallback?: string;
}

const SLOT = /(?<!\\)\$(?:\{([^}]+)\}|([\w.]+))/g;

/** Text with `$name`, `${name}` or `${name ?? fallback}` in it. */
export class Template {
  /** One more than there are slots: the text before each, and the text after the last. */
  private readonly texts: string[] = [];
  private readonly slots: Slot[] = [];

  /** The first group of `syntax` that takes part is what a slot holds. */
  constructor(source: string, syntax = SLOT) {
    let copied = 0;
    for (const match of source.matchAll(syntax)) {
      const [name, fallback] = (match[1] ?? match[2]).split('??').map((part) => part.trim());
      this.texts.push(source.slice(copied, match.index));
      this.slots.push({ variable: variable(name), fallback: fallback || undefined });
      copied = match.index + match[0].length;
    }
    this.texts.push(source.slice(copied));
  }

  public get variables(): Variable[] {
    return this.slots.map((slot) => slot.variable);
  }

  /** An unset variable gives the empty string. */
  public render(context: RequestContext, escape?: (value: string) => string): string {
    return this.renderIfSet(context, escape) ?? this.texts.join('');
  }

  /** Undefined unless some variable is set or has a fallback. */
  public renderIfSet(context: RequestContext, escape?: (value: string) => string): string | undefined {
    let rendered = this.texts[0];
    let isSet = false;
    this.slots.forEach((slot, index) => {
      const value = slot.variable.read(context);
      const text = value === undefined ? slot.fallback : toText(value, context.exchange);
      isSet ||= text !== undefined;
      rendered += (text && escape ? escape(text) : (text ?? '')) + this.texts[index + 1];
    });
    return isSet ? rendered : undefined;
  }
}

type Groups = PatternMatch['groups'];

/** What replaces the match of a pattern: texts and the numbers of groups. */
export class Replacement {
  constructor(private readonly parts: readonly (string | number)[]) {}

  public get highestGroup(): number {
    return this.parts.reduce<number>((most, part) => (typeof part === 'number' ? Math.max(most, part) : most), 0);
  }

  public render(groups: Groups): string {
    let rendered = '';
    for (const part of this.parts) rendered += typeof part === 'number' ? (groups[part] ?? '') : part;
    return rendered;
  }
}

/** Takes `$1`, `${1}` and `$$`. Undefined if there is any other `$`, which NGINX refuses. */
export function parseReplacement(source: string): Replacement | undefined {
  const tokens: string[] = source.match(/\$(?:\d+|\{\d+\}|\$)?|[^$]+/g) ?? [];
  if (tokens.includes('$')) return undefined;
  const parts = tokens.map((token) => {
    if (token === '$$') return '$';
    return token.startsWith('$') ? Number(token.replace(/\D/g, '')) : token;
  });
  return new Replacement(parts);
}
