import { boolean, integer, object, oneOf } from '../../../manifests/schema';

/** What APIG does with `%2F` and `%5C` in a path. */
export enum EscapedSlashes {
  /** Match and forward the path as it is. */
  KEEP_UNCHANGED = 'KEEP_UNCHANGED',
  /** Answer 400. */
  REJECT_REQUEST = 'REJECT_REQUEST',
  /** Redirect to the decoded path. */
  UNESCAPE_AND_REDIRECT = 'UNESCAPE_AND_REDIRECT',
  /** Match and forward the decoded path. */
  UNESCAPE_AND_FORWARD = 'UNESCAPE_AND_FORWARD',
}

/** The parameters of an APIG instance that are set in the console, and so appear in no manifest. */
export interface ApigSettings {
  /**
   * Whether repeated slashes in a path become one.
   * @default false
   */
  readonly enableSlashMerge?: boolean;
  /**
   * What happens to `%2F` and `%5C` in a path.
   * @default EscapedSlashes.KEEP_UNCHANGED
   */
  readonly pathWithEscapedSlashes?: EscapedSlashes;
  /**
   * How many proxies in front of the gateway are trusted to append to `x-forwarded-for`.
   * @default 0
   */
  readonly xffTrustedNum?: number;
  /**
   * Whether requests get an `x-request-id`.
   * @default true
   */
  readonly enableGenerateRequestId?: boolean;
}

export const APIG_SETTINGS = object({
  enableSlashMerge: boolean(),
  pathWithEscapedSlashes: oneOf(Object.values(EscapedSlashes)),
  xffTrustedNum: integer({ minimum: 0, maximum: 10 }),
  enableGenerateRequestId: boolean(),
});
