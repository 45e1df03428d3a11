import { Document } from '../../manifests/document';
import { CLASS_ANNOTATION, DEFAULT_CLASS_ANNOTATION } from '../../manifests/ingress';
import { closest } from '../../manifests/spelling';
import { isRecord } from '../../manifests/validate';

/** As much of any object as tells which gateway it is for. It may be invalid. */
interface Addressed {
  readonly kind?: string;
  readonly metadata?: {
    readonly name?: string;
    readonly namespace?: string;
    readonly annotations?: Readonly<Record<string, string>>;
  };
  readonly spec?: {
    readonly ingressClassName?: string;
    readonly parentRefs?: unknown;
    readonly infrastructure?: { readonly parametersRef?: { readonly kind?: string; readonly name?: string } };
  };
}

/** Stands for the class of an Ingress that names none. */
const DEFAULT_CLASS = '';

/** Tells the objects that are for some other gateway than those which the emitted objects make or use. */
export function otherGatewaysTest(
  emitted: readonly Document[],
  all: readonly Document[],
): (document: Document) => boolean {
  const classes = new Set(emitted.flatMap(({ content }) => classesOf(content)));
  const gateways = new Set([...emitted, ...configuredBy(emitted, all)].flatMap(({ content }) => gatewaysOf(content)));
  // A slip for one of our classes is still ours to report.
  const isOwnClass = (name: string) => classes.has(name) || closest(name, classes) !== undefined;

  return ({ content }: { content: Addressed }) => {
    if (content.kind === 'Ingress' || content.kind === 'IngressClass') return !classesOf(content).some(isOwnClass);
    const named = gatewaysOf(content);
    return named.length > 0 && !named.some((key) => gateways.has(key));
  };
}

/** A Gateway whose parameters are an emitted object leads to the same installation. */
function configuredBy(emitted: readonly Document[], all: readonly Document[]): Document[] {
  const keyOf = ({ metadata }: Addressed, kind?: string, name?: string) =>
    `${kind}/${metadata?.namespace ?? 'default'}/${name}`;
  const keys = new Set(
    emitted.map(({ content }: { content: Addressed }) => keyOf(content, content.kind, content.metadata?.name)),
  );
  return all.filter(({ content }: { content: Addressed }) => {
    const parameters = content.spec?.infrastructure?.parametersRef;
    return parameters && keys.has(keyOf(content, parameters.kind, parameters.name));
  });
}

function classesOf({ kind, metadata, spec }: Addressed): string[] {
  const { name, annotations } = metadata ?? {};
  if (kind === 'IngressClass') {
    return annotations?.[DEFAULT_CLASS_ANNOTATION] === 'true' ? [String(name), DEFAULT_CLASS] : [String(name)];
  }
  const stated = [spec?.ingressClassName, annotations?.[CLASS_ANNOTATION]].filter(Boolean).map(String);
  return stated.length === 0 && kind === 'Ingress' ? [DEFAULT_CLASS] : stated;
}

function gatewaysOf({ kind, metadata, spec }: Addressed): string[] {
  const references = kind === 'Gateway' ? [metadata] : [spec?.parentRefs].flat();
  return references
    .filter(isRecord)
    .filter((reference) => reference.kind !== 'ListenerSet')
    .map(({ namespace, name }) => `${namespace ?? metadata?.namespace ?? 'default'}/${name}`);
}
