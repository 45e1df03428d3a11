import { Document } from './document';

/** Lists what an object refers to and what is made elsewhere, as `Kind/name` or `Kind/namespace/name` with commas. */
export const EXTERNAL_ANNOTATION = 'cdk8s-gateway/external';

/** The objects that are declared to exist, as `Kind/namespace/name`. A `*` stands for any name or namespace. */
export function externalObjects(documents: readonly Document[], declared: readonly string[]): Set<string> {
  const objects = new Set(declared.map((reference) => qualify(reference, reference.endsWith('*') ? '*' : 'default')));
  for (const { content } of documents) {
    const metadata = content.metadata as { namespace?: string; annotations?: Record<string, unknown> } | undefined;
    const references = metadata?.annotations?.[EXTERNAL_ANNOTATION];
    if (typeof references !== 'string') continue;
    for (const reference of references.split(',')) {
      objects.add(qualify(reference.trim(), metadata?.namespace || 'default'));
    }
  }
  return objects;
}

function qualify(reference: string, namespace: string): string {
  const parts = reference.split('/');
  return parts.length === 2 ? `${parts[0]}/${namespace}/${parts[1]}` : reference;
}
