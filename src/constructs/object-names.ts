import { createHash } from 'node:crypto';
import { IConstruct } from 'constructs';
import { isDnsLabel, isDnsSubdomain, MAX_LABEL_LENGTH } from '../manifests/names';

const HASH_LENGTH = 8;

/** cdk8s lets the dots and underscores of construct ids into its names, where API servers and APISIX refuse them. */
export function generatedName(name: string, { node }: IConstruct): string {
  if (isDnsLabel(name)) return name;
  const hash = node.addr.slice(0, HASH_LENGTH);
  return labelOf(name.endsWith(hash) ? name.slice(0, -HASH_LENGTH) : name, hash);
}

/** A name made of other names. If it would be refused, a hash keeps it apart from those that read the same. */
export function derivedName(...parts: (string | undefined)[]): string {
  const name = parts.filter(Boolean).join('-');
  if (isDnsSubdomain(name)) return name;
  return labelOf(name, createHash('sha256').update(name).digest('hex').slice(0, HASH_LENGTH));
}

function labelOf(text: string, hash: string): string {
  const readable = text.toLowerCase().slice(0, MAX_LABEL_LENGTH - HASH_LENGTH - 1);
  return [...(readable.match(/[a-z0-9]+/g) ?? []), hash].join('-');
}
