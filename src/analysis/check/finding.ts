/** How much a finding matters. */
export enum Severity {
  /** Protection is lost, or something is not served. It fails `check` and synth. */
  ERROR = 'error',
  /** It works, but likely not as its author thinks. */
  WARNING = 'warning',
  /** Worth knowing. */
  INFO = 'info',
}

/** One mistake in the manifests. */
export interface Finding {
  /** A stable name for this kind of mistake. */
  readonly code: string;
  /** How much it matters. */
  readonly severity: Severity;
  /** What is wrong here. */
  readonly message: string;
  /**
   * The object, as `Kind/namespace/name`, or `Kind//name` if it is cluster-scoped.
   * @default - it is about a file, or the whole input
   */
  readonly object?: string;
  /**
   * The field of the object.
   * @default - it is about the whole object
   */
  readonly field?: string;
  /**
   * The file.
   * @default - it came from no file
   */
  readonly file?: string;
  /**
   * The line in the file.
   * @default - it came from no file
   */
  readonly line?: number;
  /**
   * The path of the construct that made the object.
   * @default - it came from no construct
   */
  readonly constructPath?: string;
  /** What it does to traffic. */
  readonly effect: string;
  /** What to do about it. */
  readonly fix: string;
  /**
   * The reason that the object gives for accepting it.
   * @default - it is not waived
   */
  readonly waiver?: string;
}

/** What a check found. */
export interface CheckResult {
  /** Whether there is no error, waived ones aside. */
  readonly passed: boolean;
  /** Errors first, then warnings, then the rest. */
  readonly findings: Finding[];
  /** The findings that an object waives with a `cdk8s-gateway/waive.CODE` annotation. */
  readonly waived: Finding[];
  /** The gateways that the manifests were checked against. */
  readonly gateways: string[];
  /** How many objects were read. */
  readonly objectCount: number;
  /** How many routes are served. */
  readonly routeCount: number;
}
