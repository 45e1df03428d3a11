import { compareText, groupBy } from './collections';

export interface PrefixEntry {
  readonly group: string;
  readonly key: string;
  /** The position, in the caller's own list, of what the key stands for. */
  readonly rank: number;
}

/**
 * A radix tree for each group of entries. One walk finds every key that a text starts with, in any ASCII letter case.
 *
 * With thousands of routes a walk costs what its cache misses cost, so all nodes lie in one array. A node is three
 * lists, each after its length: its label's characters, its ranks, and its children, each as an initial and a position.
 */
export class PrefixTrees {
  /** Where each group's tree starts. */
  public readonly roots = new Map<string, number>();
  private readonly cells: Int32Array;

  constructor(entries: readonly PrefixEntry[]) {
    const cells: number[] = [];
    for (const [name, members] of groupBy(entries.map(folded), ({ group }) => group)) {
      members.sort((a, b) => compareText(a.key, b.key));
      this.roots.set(name, writeNode(cells, members, 0));
    }
    this.cells = new Int32Array(cells);
  }

  /** Adds the ranks to those found, shortest key first. */
  public collect(root: number | undefined, text: string, found: number[]): void {
    const { cells } = this;
    let offset = 0;
    for (let cell = root; cell !== undefined; cell = this.childOf(cell, foldedCodeAt(text, offset))) {
      for (let left = cells[cell++]; left > 0; left--) {
        if (cells[cell++] !== foldedCodeAt(text, offset++)) return;
      }
      for (let left = cells[cell++]; left > 0; left--) found.push(cells[cell++]);
    }
  }

  private childOf(list: number, initial: number): number | undefined {
    const { cells } = this;
    for (let cell = list + 1; cell <= list + cells[list]; cell += 2) {
      if (cells[cell] === initial) return cells[cell + 1];
    }
    return undefined;
  }
}

/** Writes the subtree of sorted entries that agree up to `offset`, and returns its position. */
function writeNode(cells: number[], entries: readonly PrefixEntry[], offset: number): number {
  const [first, last] = [entries[0].key, entries[entries.length - 1].key];
  let end = offset;
  while (end < first.length && first[end] === last[end]) end++;

  const ranks: number[] = [];
  const branches: PrefixEntry[][] = [];
  for (const entry of entries) {
    const branch = branches.at(-1);
    if (entry.key.length === end) ranks.push(entry.rank);
    else if (branch?.[0].key[end] === entry.key[end]) branch.push(entry);
    else branches.push([entry]);
  }
  const children = branches.map((branch) => writeNode(cells, branch, end));

  const position = cells.length;
  cells.push(end - offset);
  for (let index = offset; index < end; index++) cells.push(first.charCodeAt(index));
  cells.push(ranks.length);
  for (const rank of ranks) cells.push(rank);
  cells.push(2 * children.length);
  children.forEach((child, index) => cells.push(branches[index][0].key.charCodeAt(end), child));
  return position;
}

function folded({ group, key, rank }: PrefixEntry): PrefixEntry {
  return { group, key: key.replace(/[A-Z]/g, (letter) => letter.toLowerCase()), rank };
}

const [UPPER_A, UPPER_Z, TO_LOWER] = [65, 90, 32];

function foldedCodeAt(text: string, offset: number): number {
  const code = offset < text.length ? text.charCodeAt(offset) : -1;
  return code >= UPPER_A && code <= UPPER_Z ? code + TO_LOWER : code;
}
