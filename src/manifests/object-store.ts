import { isDeepStrictEqual } from 'node:util';
import { entryOf, groupBy } from '../proxy/collections';
import { withoutCredentials } from './credential-names';
import { Document } from './document';
import { COMMON_FINDINGS, FindingKind, Report } from './findings';
import { apiVersionOf, Kind } from './kind';
import { METADATA } from './metadata';
import { Metadata, ObjectIdentity, Place, Resource } from './resource';
import { isDnsLabel, isDnsSubdomain } from './names';
import { object, required, string, withRule } from './schema';
import { formatPath, Problem, validate } from './validate';

const A_LABEL = 'must be up to 63 lower-case letters, digits and inner dashes';
const A_SUBDOMAIN = 'must be up to 253 lower-case letters, digits, and dashes or single dots between them';
const NAME = withRule(string(), A_SUBDOMAIN, isDnsSubdomain);
const LABEL_NAME = withRule(string(), A_LABEL, isDnsLabel);

const HEADER = object({ metadata: required(METADATA) });

/** Rewrites an object's body before it is validated, for a reader that accepts other spellings. */
export type Respell = (body: Readonly<Record<string, unknown>>, place: Place) => unknown;

/** The objects as an API server would hold them. A kind is validated when it is first asked for. */
export class ObjectStore {
  public readonly reports: Report[] = [];

  private readonly documentsByKind: Map<unknown, Document[]>;
  private readonly admitted = new Map<Kind, Map<string, Resource>>();
  private readonly lists = new Map<Kind, readonly Resource[]>();
  private readonly headers = new Map<Document, ReturnType<typeof readHeader>>();
  private readonly reported = new Set<string>();

  constructor(public readonly documents: readonly Document[]) {
    this.documentsByKind = groupBy(documents, ({ content }) => content.kind);
  }

  /** The objects of a kind that the API server would take. The others are reported. */
  public all<Body>(kind: Kind<Body>, respell?: Respell): readonly Resource<Body>[] {
    return entryOf(this.lists, kind, () => [...this.index(kind, respell).values()]) as Resource<Body>[];
  }

  /** The namespace of a cluster-scoped object is empty. */
  public get<Body>(kind: Kind<Body>, namespace: string, name: string): Resource<Body> | undefined {
    return this.index(kind).get(`${namespace}/${name}`) as Resource<Body> | undefined;
  }

  /** Whether any object is of this API group, valid or not. */
  public hasGroup(group: string): boolean {
    return this.documents.some(({ content }) => groupOf(content.apiVersion) === group);
  }

  /** The objects of a kind for which we have no schema, unchecked. */
  public unchecked(kindName: string): Resource<Document['content']>[] {
    return (this.documentsByKind.get(kindName) ?? []).map((document) => this.headerOf(document).resource);
  }

  /** The objects of any kind that have such an annotation, unchecked. */
  public annotated(isWanted: (key: string) => boolean): Resource[] {
    const keysOf = ({ content }: Document) => Object.keys(Object(content.metadata).annotations ?? {});
    return this.documents.filter((each) => keysOf(each).some(isWanted)).map((each) => this.headerOf(each).resource);
  }

  /** The objects of a kind that the API server would refuse, unchecked. */
  public refused(kind: Kind): Resource<Document['content']>[] {
    if (this.all(kind).length === this.documentsByKind.get(kind.kind)?.length) return [];
    return this.unchecked(kind.kind).filter(({ namespace, name }) => !this.get(kind, namespace, name));
  }

  /** The kinds that readers have asked for so far. */
  public kindsRead(): Kind[] {
    return [...this.admitted.keys()];
  }

  /** The same message for the same place is kept once, however many routes lead to it. */
  public report(kind: FindingKind, where: Place | Resource, message: string): void {
    const place = where instanceof Place ? where : where.at();
    const key = [kind.code, place.object, ...place.path, message].join('\n');
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.reports.push({ kind, place, message: withoutCredentials(message) });
  }

  private headerOf(document: Document) {
    return entryOf(this.headers, document, () => readHeader(document, false));
  }

  private index(kind: Kind, respell?: Respell): Map<string, Resource> {
    return entryOf(this.admitted, kind, () => {
      const byKey = new Map<string, Resource>();
      for (const document of this.documentsByKind.get(kind.kind) ?? []) {
        const resource = this.admit(kind, document, respell);
        if (!resource) continue;
        const earlier = byKey.get(resource.key);
        if (earlier && !isDeepStrictEqual([earlier.body, earlier.annotations], [resource.body, resource.annotations])) {
          this.report(COMMON_FINDINGS['duplicate-object'], resource, `it replaces ${earlier.describe()}`);
        }
        byKey.set(resource.key, resource);
      }
      return byKey;
    });
  }

  private admit(kind: Kind, document: Document, respell?: Respell): Resource | undefined {
    const { apiVersion, kind: _kind, metadata: _metadata, status: _status, ...body } = document.content;
    const isRemoved = kind.removed?.includes(String(apiVersion));
    if (!isRemoved && groupOf(apiVersion) !== kind.group) return undefined;

    const header = kind.clusterScoped ? readHeader(document, true) : this.headerOf(document);
    const { resource, metadata, problems: headerProblems } = header;
    if (!kind.versions.some((version) => apiVersionOf(kind, version) === apiVersion)) {
      const finding = COMMON_FINDINGS[isRemoved ? 'removed-api-version' : 'invalid-object'];
      this.report(finding, resource.at('apiVersion'), `${apiVersion} is not served: use ${apiVersionOf(kind)}`);
      return undefined;
    }

    const { value, problems } = validate(kind.body, respell ? respell(body, resource.at()) : body);
    const isFatal = (problem: Problem) => !kind.schemaIsInferred || problem.kind !== 'unknown-field';
    const allProblems = [
      ...headerProblems,
      ...(headerProblems.length > 0 ? [] : nameProblems(resource, kind.nameIsLabel)),
      ...problems,
    ];
    for (const problem of allProblems) {
      const finding = COMMON_FINDINGS[isFatal(problem) ? 'invalid-object' : 'unverified-field'];
      this.report(finding, resource.at(...problem.path), `${formatPath(problem.path)}: ${problem.message}`);
    }
    return allProblems.some(isFatal) ? undefined : new Resource(resource, metadata, value, document.source);
  }
}

export function groupOf(apiVersion: unknown): string {
  const text = String(apiVersion);
  return text.slice(0, Math.max(0, text.indexOf('/')));
}

/** What an API server has against an object's name and namespace. */
export function nameProblems({ name, namespace }: Resource, nameIsLabel = false): Problem[] {
  return [
    ...validate(nameIsLabel ? LABEL_NAME : NAME, name, { path: ['metadata', 'name'] }).problems,
    ...validate(LABEL_NAME, namespace || undefined, { path: ['metadata', 'namespace'] }).problems,
  ];
}

function readHeader({ content, source }: Document, clusterScoped: boolean) {
  const { value, problems } = validate(HEADER, { metadata: content.metadata });
  const given: Partial<ObjectIdentity> & Metadata = value.metadata ?? {};
  const metadata: Metadata = problems.every(({ kind }) => kind === 'unknown-field') ? given : {};
  const identity = {
    apiVersion: String(content.apiVersion),
    kind: String(content.kind),
    namespace: clusterScoped ? '' : String(given.namespace || 'default'),
    name: String(given.name ?? ''),
  };
  return { resource: new Resource(identity, metadata, content, source), metadata, problems };
}
