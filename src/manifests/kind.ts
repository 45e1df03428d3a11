import { Schema } from './schema';

/** A kind of Kubernetes object that a reader understands. */
export interface Kind<Body = unknown> {
  /** The API group; empty for the core group. */
  readonly group: string;
  readonly kind: string;
  /** The versions that are served. L1s write the first. */
  readonly versions: readonly string[];
  /** `apiVersion`s of this kind that no current cluster serves. */
  readonly removed?: readonly string[];
  readonly clusterScoped?: boolean;
  /** Its name may have no dots, and at most 63 characters. */
  readonly nameIsLabel?: boolean;
  /** No CRD is public, so a field that our schema lacks may still be right. */
  readonly schemaIsInferred?: boolean;
  readonly description: string;
  /** The L1's class name, where it differs from `kind`. */
  readonly className?: string;
  /** Every top-level field but `apiVersion`, `kind`, `metadata` and `status`: for most kinds, `spec` alone. */
  readonly body: Schema<Body>;
}

export function defineKind<Body>(kind: Kind<Body>): Kind<Body> {
  return kind;
}

export function apiVersionOf({ group, versions }: Kind, version = versions[0]): string {
  return group ? `${group}/${version}` : version;
}
