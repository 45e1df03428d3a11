import type { AST } from '@eslint-community/regexpp';
import { lazy } from '../../proxy/lazy';
import { escapePattern } from '../../proxy/pattern';

const parser = lazy(() => {
  const { RegExpParser } = require('@eslint-community/regexpp') as typeof import('@eslint-community/regexpp');
  return new RegExpParser();
});

const NAMED_CLASSES = new Map([
  ['alnum', 'a-z0-9A-Z'],
  ['digit', '0-9'],
  ['xdigit', '0-9a-fA-F'],
  ['upper', 'A-Z'],
  ['space', ' '],
  ['blank', ' '],
  ['punct', '!.\\-'],
]);

const TOKEN = new RegExp(
  [
    /\\Q.*?(?:\\E|$)/,
    /\\[pP](?:\{\w+\}|\w)/,
    /\\./,
    /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]/,
    /\(\?(?:[a-zA-Z-]+[:)]|P?<\w+>|>)/,
    /[*+?}]\+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gs',
);

/**
 * The shape of an RE2, PCRE or Java pattern, read as JavaScript. It need only be close: every text that is made from
 * it is then put to the pattern itself.
 */
export function shapeOf(source: string): AST.Pattern | undefined {
  try {
    return parser().parsePattern(source.replace(TOKEN, inJavaScript));
  } catch {
    return undefined;
  }
}

function inJavaScript(token: string): string {
  if (token.startsWith('\\Q')) return escapePattern(token.replace(/^\\Q|\\E$/g, ''));
  if (/^\\[pP]/.test(token)) return /^\\p\{?N/.test(token) ? '\\d' : '[a-zA-Z0-9]';
  if (token.startsWith('\\')) return /[AzZGK]$/.test(token) ? '' : token;
  if (token.startsWith('(')) return token.endsWith(')') ? '' : '(';
  if (!token.startsWith('[')) return token[0];
  return token.replace(/\[:(\w+):\]/g, (_, name: string) => NAMED_CLASSES.get(name) ?? 'a-zA-Z');
}
