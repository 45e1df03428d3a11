import type { AST } from '@eslint-community/regexpp';
import { entryOf } from '../../proxy/collections';
import { shapeOf } from './syntax';
import type { Pattern } from '../../proxy/pattern';

/** Texts around the edge of a pattern. In each list the plainest comes first. */
export interface Texts {
  readonly taken: readonly string[];
  readonly missed: readonly string[];
}

/** Bounds on the texts for one part of a pattern, which keep the work linear in its length. */
const MAX_TEXTS = 64;
const MAX_LENGTH = 1024;

/** What stands in for a set of characters, in order of preference. */
const STAND_INS = [...'x1X-_./~'];

const known = new WeakMap<Pattern, Texts>();

/** Texts that a pattern takes, with each branch and each bound of a repetition, and texts that it just misses. */
export function textsOf(pattern: Pattern): Texts {
  return entryOf(known, pattern, classify);
}

/** The same for a path. What becomes of `//` is up to a gateway's normalisation, unless the pattern asks for it. */
export function pathTextsOf(pattern: Pattern): Texts {
  const { taken, missed } = textsOf(pattern);
  const isUsual = (text: string) => !text.includes('//') || pattern.source.includes('//');
  return { taken: taken.filter(isUsual), missed: missed.filter(isUsual) };
}

export function swapCase(text: string): string {
  return text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase();
}

function classify(pattern: Pattern): Texts {
  const shape = shapeOf(pattern.source);
  // A filled loop reads better, and only an empty one can stand before an anchor, as in `.*^a`.
  const spelled = shape ? [1, 0].flatMap((turns) => spellAny(shape.alternatives, turns)) : [];
  const plainest = spelled.find((text) => pattern.test(text)) ?? spelled[0] ?? 'x';
  const taken: string[] = [];
  const missed: string[] = [];
  for (const text of new Set([...spelled, ...neighboursOf(plainest)])) {
    if (/^[ -~\u00a0-\ud7ff]*$/.test(text)) (pattern.test(text) ? taken : missed).push(text);
  }
  return { taken, missed };
}

function neighboursOf(text: string): string[] {
  const longer = [`${text}x`, `${text}/`, `${text}/x`, text.startsWith('/') ? `/x${text}` : `x${text}`];
  return [text, ...longer, text.slice(0, -1), swapCase(text)];
}

/** `turns`: how often a loop plainly goes round, if it may. */
function spellAny(alternatives: readonly AST.Alternative[], turns: number): string[] {
  return interleave(alternatives.map(({ elements }) => spellAll(elements, turns)));
}

/** The plainest spelling of every element, and then each element varied alone. */
function spellAll(elements: readonly AST.Element[], turns: number): string[] {
  const parts = elements.map((element) => spell(element, turns));
  const plainest = parts.map(([first]) => first ?? '');
  const varied = parts.map((texts, index) => texts.slice(1).map((text) => plainest.with(index, text).join('')));
  return [plainest.join(''), ...interleave(varied)];
}

function spell(element: AST.Element, turns: number): string[] {
  switch (element.type) {
    case 'Character':
      return [String.fromCodePoint(element.value)];
    case 'CharacterSet':
    case 'CharacterClass':
      return spellSet(element);
    case 'Group':
    case 'CapturingGroup':
      return spellAny(element.alternatives, turns);
    case 'Quantifier':
      return spellRepeated(element, turns);
    case 'Assertion':
      // What a lookaround mentions is what it takes or what it keeps out, and both are worth sending.
      return 'alternatives' in element ? ['', ...spellAny(element.alternatives, turns)] : [''];
    default:
      return ['x'];
  }
}

/** Members first, then one character that is not. */
function spellSet(set: AST.CharacterSet | AST.CharacterClass): string[] {
  const listed = set.type === 'CharacterClass' ? set.elements.flatMap(endsOf) : [];
  const native = new RegExp(set.raw);
  const candidates = [...new Set([...listed, ...STAND_INS, ' '])];
  const members = candidates.filter((character) => native.test(character));
  const stranger = candidates.find((character) => !native.test(character));
  const telling = members.filter((character) => /[\da-z/-]/i.test(character) || listed.includes(character));
  const kept = telling.length > 0 ? telling : members;
  return stranger === undefined ? kept : [...kept, stranger];
}

function endsOf(element: AST.CharacterClassElement): string[] {
  if (element.type === 'Character') return [String.fromCodePoint(element.value)];
  return element.type === 'CharacterClassRange' ? [...endsOf(element.min), ...endsOf(element.max)] : [];
}

function spellRepeated({ element, min, max }: AST.Quantifier, turns: number): string[] {
  const [plainest = '', ...others] = spell(element, turns);
  const fits = (count: number) => count >= 0 && count * Math.max(plainest.length, 1) <= MAX_LENGTH;
  const usual = Math.min(Math.max(min, turns), max);
  if (!fits(usual)) return [plainest];
  const counts = [usual, min, min - 1, usual + 1, max, max + 1].filter(fits);
  const lead = plainest.repeat(Math.max(usual - 1, 0));
  const endingOtherwise = others.map((text) => (text === '/' && max > 1 ? `${plainest}/${plainest}` : lead + text));
  return interleave([[...counts.map((count) => plainest.repeat(count)), ...endingOtherwise]]);
}

/** The first of each list, then the second of each, and so on, so that a cut leaves something of every list. */
function interleave(lists: readonly (readonly string[])[]): string[] {
  const texts = new Set<string>();
  for (let rank = 0; texts.size < MAX_TEXTS && lists.some((list) => rank < list.length); rank++) {
    for (const list of lists) {
      if (rank < list.length) texts.add(list[rank]);
    }
  }
  return [...texts];
}
