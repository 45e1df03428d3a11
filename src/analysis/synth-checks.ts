import { IConstruct } from 'constructs';
import { revisionOf } from '../constructs/revision';
import { waiverOf } from '../manifests/findings';
import { serialize } from '../manifests/synthesized';
import { inspect } from './check/inspect';

/** Options of `SynthChecks.enable`. */
export interface SynthCheckOptions {
  /**
   * The gateway that the objects are for: `apig`, `apisix`, `apigee` or `gateway-api`.
   * @default - those that the objects themselves point to
   */
  readonly gateway?: string;
  /**
   * Objects that are made elsewhere, as `Kind/namespace/name`.
   * @default - none
   */
  readonly external?: string[];
}

const checksByApp = new WeakMap<IConstruct, SynthChecks>();

/** Makes synth read what it is about to write, as a gateway would, and fail on the errors that `check` would report. */
export class SynthChecks {
  /** Turns the checks on for the whole app. A gateway construct does so by itself. */
  public static enable(scope: IConstruct, options: SynthCheckOptions = {}): void {
    const app = scope.node.root;
    const checks = checksByApp.get(app) ?? new SynthChecks(app);
    checksByApp.set(app, checks);
    checks.gateway = options.gateway ?? checks.gateway;
    checks.external.push(...(options.external ?? []));
    checks.passedAt = undefined;
  }

  private gateway?: string;
  private readonly external: string[] = [];
  /** cdk8s validates the app again for each chart. It is read again only if it has changed. */
  private passedAt?: string;

  private constructor(private readonly app: IConstruct) {
    app.node.addValidation({ validate: () => this.errors() });
  }

  private errors(): string[] {
    const state = `${revisionOf(this.app)}/${this.app.node.findAll().length}`;
    if (state === this.passedAt) return [];
    const { cluster } = inspect(serialize(this.app), { gateway: this.gateway, external: this.external });
    const errors = cluster.reports.filter((report) => report.kind.severity === 'error' && !waiverOf(report));
    if (errors.length === 0) this.passedAt = state;
    return errors.map(
      ({ kind, place, message }) => `${place.describe()}: ${message} [${kind.code}]. ${kind.effect} ${kind.fix}`,
    );
  }
}
