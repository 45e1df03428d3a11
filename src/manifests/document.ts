import { FieldPath } from './schema';

/** One Kubernetes object as it was given, before any validation. */
export interface Document {
  readonly content: Readonly<Record<string, unknown>>;
  readonly source: Source;
}

/** Where a document came from. It travels with the object for messages only. */
export interface Source {
  readonly file?: string;
  /** The path of the construct that made the object. */
  readonly construct?: string;
  /** The line of a field, or of its nearest enclosing field that exists. Worked out on demand. */
  lineOf?(path: FieldPath): number | undefined;
}
