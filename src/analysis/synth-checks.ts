import { ApiObject } from 'cdk8s';
import { IConstruct } from 'constructs';
import { revisionOf } from '../constructs/revision';
import { COMMON_FINDINGS, Report, waiverOf } from '../manifests/findings';
import { serialize } from '../manifests/synthesized';
import { groupBy } from '../proxy/collections';
import { lazy } from '../proxy/lazy';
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
    const namesakes = lazy(() => namesakesWithinCharts(this.app));
    const isError = ({ kind, place }: Report) =>
      kind.severity === 'error' ||
      (kind === COMMON_FINDINGS['duplicate-object'] && namesakes().has(place.resource.source.construct!));
    const errors = cluster.reports.filter((report) => isError(report) && !waiverOf(report));
    if (errors.length === 0) this.passedAt = state;
    return errors.map(
      ({ kind, place, message }) => `${place.describe()}: ${message} [${kind.code}]. ${kind.effect} ${kind.fix}`,
    );
  }
}

/** The paths of objects that share a name in one chart. Two charts may be meant for two clusters; one chart is not. */
function namesakesWithinCharts(app: IConstruct): Set<string> {
  const objects = app.node.findAll().filter(ApiObject.isApiObject);
  const byName = groupBy(objects, ({ chart, kind, metadata, name }) =>
    [chart.node.path, kind, metadata.namespace ?? 'default', name].join('\n'),
  );
  return new Set([...byName.values()].flatMap((group) => (group.length > 1 ? group.map(({ node }) => node.path) : [])));
}
