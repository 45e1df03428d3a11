import type { YAMLException } from 'js-yaml';
import { FileError } from './file-error';
import { MAX_NESTING } from './limits';

const NEARBY_LINES = 2;
const TEMPLATE_ACTION = /^\s*\{\{|\{\{[^{}]{0,200}\.(Values|Release|Chart)\b/;

/** The parser's own words are replaced where they would mislead, or quote text that may be a credential. */
const BETTER_REASONS: readonly [RegExp, string][] = [
  [/null byte/, 'this is not UTF-8 text. If it was saved as UTF-16, as `>` does in PowerShell, save it as UTF-8'],
  [/alias "|alias node/, 'a value that starts with * is an alias, so put text such as a wildcard host in quotes'],
  [/\btag\b/, 'a value that starts with ! is a tag, and this one cannot be read. If it is text, put it in quotes'],
  [/maxDepth/, `values are nested more than ${MAX_NESTING} levels deep`],
];

/** What text that was copied from a page or printed by a tool brings along. The parser trips on or just after it. */
const STRAY_TEXT: readonly [RegExp, string][] = [
  [/^\s*```/, 'it has a Markdown fence. Remove the lines with ```'],
  [/^\s*\/[/*]/, 'a comment starts with # in YAML, and JSON has none'],
  [/^[ -]*([\w./-]+:)?\u00A0/, 'it has a no-break space where a plain space belongs'],
  [/^(<{7}|>{7}) /, 'it has the marks of a merge conflict'],
];

/** Names the cause of a parse error. The parser's excerpt is left out, since the file may hold credentials. */
export function describeSyntaxError(file: string, text: string, { reason, mark }: YAMLException): FileError {
  const lines = text.split(/\r\n?|\n/);
  // To YAML, `name: {{ x }}` is a map whose key is a map.
  const suspect = (index: number) => index === mark?.line || reason.includes('complex keys');
  const isTemplate = (line: string, index: number) =>
    !/^\s*#/.test(line) && (TEMPLATE_ACTION.test(line) || (suspect(index) && /[:-]\s+\{\{/.test(line)));
  const template = lines.findIndex(isTemplate);
  if (template >= 0) {
    const advice = 'Render it first: helm template CHART | cdk8s-gateway check -';
    return new FileError(file, template + 1, `this is a Helm template that has not been rendered. ${advice}`);
  }
  for (const [pattern, stray] of STRAY_TEXT) {
    const index = lines.findIndex((line) => pattern.test(line));
    if (index >= 0 && Math.abs(index - (mark?.line ?? index)) <= NEARBY_LINES) return unreadable(file, index, stray);
  }
  const cause = BETTER_REASONS.find(([pattern]) => pattern.test(reason))?.[1] ?? reason;
  return unreadable(file, mark?.line, cause);
}

function unreadable(file: string, index: number | undefined, cause: string): FileError {
  return new FileError(file, index === undefined ? undefined : index + 1, `cannot be read as YAML or JSON: ${cause}.`);
}
