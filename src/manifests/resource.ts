import { compareText } from '../proxy/collections';
import { Origin } from '../proxy/origin';
import { Source } from './document';
import { FieldPath } from './schema';

export interface ObjectIdentity {
  readonly apiVersion: string;
  readonly kind: string;
  /** Empty for a cluster-scoped object. */
  readonly namespace: string;
  readonly name: string;
}

export interface Metadata {
  readonly labels?: Readonly<Record<string, string>>;
  readonly annotations?: Readonly<Record<string, string>>;
  readonly creationTimestamp?: string;
}

const NONE: Readonly<Record<string, string>> = {};

/** An object of the manifests. For a kind that a reader asked for, `body` has passed its schema. */
export class Resource<Body = unknown> implements ObjectIdentity, Origin {
  public readonly apiVersion: string;
  public readonly kind: string;
  public readonly namespace: string;
  public readonly name: string;
  public readonly labels: Readonly<Record<string, string>>;
  public readonly annotations: Readonly<Record<string, string>>;
  /** An object that was never applied is newer than any that was. */
  public readonly createdAt: number;

  constructor(
    identity: ObjectIdentity,
    metadata: Metadata,
    public readonly body: Body,
    public readonly source: Source,
  ) {
    this.apiVersion = identity.apiVersion;
    this.kind = identity.kind;
    this.namespace = identity.namespace;
    this.name = identity.name;
    this.labels = metadata.labels ?? NONE;
    this.annotations = metadata.annotations ?? NONE;
    this.createdAt = Date.parse(metadata.creationTimestamp ?? '') || Number.MAX_SAFE_INTEGER;
  }

  /** `namespace/name`. */
  public get key(): string {
    return `${this.namespace}/${this.name}`;
  }

  /** `Kind/namespace/name`. */
  public get object(): string {
    return `${this.kind}/${this.key}`;
  }

  public at(...path: FieldPath): Place {
    return new Place(this, path);
  }

  public atAnnotation(key: string): Place {
    return this.at('metadata', 'annotations', key);
  }

  public describe(): string {
    return this.at().describe();
  }
}

/** A field of an object. */
export class Place implements Origin {
  constructor(
    public readonly resource: Resource,
    public readonly path: FieldPath,
  ) {}

  public get object(): string {
    return this.resource.object;
  }

  public get line(): number | undefined {
    return this.resource.source.lineOf?.(this.path);
  }

  public at(...path: FieldPath): Place {
    return new Place(this.resource, [...this.path, ...path]);
  }

  public describe(): string {
    const { construct, file } = this.resource.source;
    const where = construct ? `construct ${construct}` : [file, this.line].filter(Boolean).join(':');
    return where ? `${this.object} (${where})` : this.object;
  }
}

/** Oldest first, then by `namespace/name`. */
export function byAge(a: Resource, b: Resource): number {
  return a.createdAt - b.createdAt || compareText(a.key, b.key);
}
