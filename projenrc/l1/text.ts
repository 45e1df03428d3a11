import { wordsOf } from '../../src/manifests/l1';

const DOC_WIDTH = 110;

const SYMBOL_NAMES = new Map([
  ['', 'EMPTY'],
  ['=', 'EQUAL'],
  ['!', 'NOT'],
  ['~', 'TILDE'],
  ['*', 'STAR'],
  ['<', 'LESS'],
  ['>', 'GREATER'],
]);

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** A block whose members are set apart by empty lines. */
export function block(head: string, members: readonly string[][]): string[] {
  return [`${head} {`, ...indent(members.flatMap((member, index) => (index ? ['', ...member] : member))), '}'];
}

export function docComment(paragraphs: readonly (string | undefined)[], defaultValue?: string): string[] {
  const line = new RegExp(`\\S(?:.{0,${DOC_WIDTH}}(?=\\s|$)|\\S*)`, 'g');
  // An at sign after a space would start a tag.
  const untagged = paragraphs.filter((text) => !!text).map((text) => text!.replace(/(^|\s)(@\w+)/g, '$1`$2`'));
  const lines = [...untagged, ...(defaultValue ? [`@default ${defaultValue}`] : [])]
    .flatMap((text) => text.replaceAll('*/', '*\\/').split(/\n\s*\n/))
    .flatMap((text, index) => [...(index ? [''] : []), ...(text.match(line) ?? [])]);
  if (lines.length <= 1) return lines.map((text) => `/** ${text} */`);
  return ['/**', ...lines.map((text) => ` * ${text}`.trimEnd()), ' */'];
}

/** The names of an enum's members, in the order of its values. */
export function memberNames(values: readonly string[]): string[] {
  const taken = new Set<string>();
  return values.map((value) => {
    const words = wordsOf(value);
    const symbols = (value ? [...value] : ['']).map((symbol) => SYMBOL_NAMES.get(symbol) ?? 'SYMBOL');
    const base = (words.length > 0 ? words : symbols).join('_').toUpperCase().replace(/^\d/, 'VALUE_$&');
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}_${count}`;
    taken.add(name);
    return name;
  });
}
