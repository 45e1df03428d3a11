import type { Random } from '../../src/proxy/random';

type Path = (string | number)[];

export interface Mutant {
  readonly description: string;
  readonly manifests: any[];
}

/** Every way to delete or alter one object, field or annotation, in a random order. */
export function mutantsOf(manifests: any[], random: Random): (() => Mutant)[] {
  const mutants = placesIn(manifests, []).flatMap(([path, value]) => {
    const alterations = typeof value === 'object' ? [] : alterationsOf(value);
    return [undefined, ...alterations].map((replacement) => () => mutate(manifests, path, replacement));
  });
  return shuffled(mutants, random);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, rank: random.fraction() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function placesIn(value: any, path: Path): [Path, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  // Without these, an object is no manifest at all.
  const isFrame = (key: string) => path.length === 1 && ['apiVersion', 'kind', 'metadata'].includes(key);
  return Object.entries(value).flatMap(([key, child]) => {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    return [...(isFrame(key) ? [] : [[here, child] as [Path, unknown]]), ...placesIn(child, here)];
  });
}

const OPPOSITES = new Map([
  ['true', 'false'],
  ['Prefix', 'Exact'],
  ['PathPrefix', 'Exact'],
  ['GET', 'POST'],
  ['Equal', 'NotEqual'],
]);

function alterationsOf(value: unknown): unknown[] {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value + 1, value * 2 || 10];
  const text = String(value);
  const opposite = OPPOSITES.get(text) ?? [...OPPOSITES].find(([, other]) => other === text)?.[0];
  if (opposite) return [opposite];
  const counted = text.replace(/\d+(?!.*\d)/s, (digits) => String(Number(digits) + 1));
  const middle = text.length >> 1;
  return [counted === text ? `${text}x` : counted, text.slice(0, middle) + text.slice(middle + 1)];
}

function mutate(original: any[], path: Path, replacement: unknown): Mutant {
  const manifests = structuredClone(original);
  const parent = path.slice(0, -1).reduce((value, key) => value[key], manifests as any);
  const key = path.at(-1)!;
  if (replacement !== undefined) parent[key] = replacement;
  else if (Array.isArray(parent)) parent.splice(key as number, 1);
  else delete parent[key];
  const change = replacement === undefined ? 'deleted' : `= ${JSON.stringify(replacement).slice(0, 60)}`;
  return {
    manifests,
    description: `${original[path[0] as number].kind}[${path[0]}].${path.slice(1).join('.')} ${change}`,
  };
}
