import { ApiObject, Chart } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Gateway } from '../constructs/gateway';
import { PlannedObject } from '../constructs/planned-object';
import { revisionOf } from '../constructs/revision';
import { checkProps, listOf, TEXT } from '../constructs/shapes';
import { Document } from '../manifests/document';
import { COMMON_FINDINGS, Report, waiverOf } from '../manifests/findings';
import { documentOf } from '../manifests/synthesized';
import { entryOf, groupBy } from '../proxy/collections';
import { lazy } from '../proxy/lazy';
import { inspect } from './check/inspect';
import { otherGatewaysTest } from './synth/other-gateways';
import { Watch } from './synth/watch';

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
    checkProps(options, { gateway: TEXT, external: listOf(TEXT) });
    const app = scope.node.root;
    const checks = entryOf(checksByApp, app, () => new SynthChecks(app));
    checks.gateway = options.gateway ?? checks.gateway;
    checks.external.push(...(options.external ?? []));
    checks.passed = undefined;
  }

  private gateway?: string;
  private readonly external: string[] = [];
  /** cdk8s validates the app again for each chart. It is read again only if it has changed. */
  private passed?: { readonly scopes: IConstruct[]; readonly state: string; readonly others: Watch };

  private constructor(private readonly app: IConstruct) {
    app.node.addValidation({ validate: () => this.errors() });
  }

  private errors(): string[] {
    const { passed } = this;
    if (passed && passed.state === this.stateOf(passed.scopes) && !passed.others.seesChange()) return [];

    const constructs = this.app.node.findAll();
    const objects = constructs.filter(ApiObject.isApiObject).map(synthesized);
    const { cluster } = inspect(objects, { gateway: this.gateway, external: this.external });
    const errors = ownErrors(errorsAmong(cluster.reports, objects), objects);

    const kinds = new Set(cluster.kindsRead().map(({ kind }) => kind));
    const others = objects.filter((each) => !isEmitted(each) && kinds.has(each.object.kind));
    const chartCount = constructs.filter(Chart.isChart).length;
    const emitting = new Set(objects.filter(isEmitted).flatMap(({ object }) => [object, object.node.scope]));
    const scopes = constructs.filter((construct) => !emitting.has(construct));
    this.passed =
      errors.length === 0 ? { scopes, state: this.stateOf(scopes), others: new Watch(others, chartCount) } : undefined;
    return withoutEchoes(errors, objects, constructs).map(
      ({ kind, place, message }) =>
        `${place.describe()}: ${message.replace(/\.$/, '')} [${kind.code}]. ${kind.effect} ${kind.fix}`,
    );
  }

  /** Our own constructs announce their changes, so only the children of other scopes are counted. */
  private stateOf(scopes: readonly IConstruct[]): string {
    return `${revisionOf(this.app)}/${scopes.reduce((count, { node }) => count + node.children.length, 0)}`;
  }
}

type Synthesized = Document & { readonly object: ApiObject };

function synthesized(object: ApiObject): Synthesized {
  return { object, ...documentOf(object, isPlanned(object) ? object.preview() : object.toJson()) };
}

function isPlanned(object: ApiObject): object is PlannedObject<unknown> {
  // cdk8s makes `instanceof` hold for every ApiObject, whichever subclass is asked about.
  return PlannedObject.prototype.isPrototypeOf(object);
}

function isEmitted({ object }: Synthesized): boolean {
  return isPlanned(object);
}

function errorsAmong(reports: readonly Report[], objects: readonly Synthesized[]): Report[] {
  const namesakes = lazy(() => clashingNamesakes(objects.map(({ object }) => object)));
  const isError = ({ kind, place }: Report) =>
    kind.severity === 'error' ||
    (kind === COMMON_FINDINGS['duplicate-object'] && namesakes().has(place.resource.source.construct!));
  return reports.filter((report) => isError(report) && !waiverOf(report));
}

/** Where constructs have made a gateway's objects, what is meant for other gateways is none of their business. */
function ownErrors(errors: Report[], objects: readonly Synthesized[]): Report[] {
  if (errors.length === 0 || !objects.some(isEmitted)) return errors;
  const isForOthers = otherGatewaysTest(objects.filter(isEmitted), objects);
  const foreign = new Set(objects.filter(isForOthers).map(({ source }) => source));
  return errors.filter(({ place }) => !foreign.has(place.resource.source));
}

/** What a gateway refuses is not written properly, so findings on emitted objects would only echo the refusal. */
function withoutEchoes(errors: Report[], objects: readonly Synthesized[], constructs: readonly IConstruct[]): Report[] {
  if (!constructs.some((each) => each instanceof Gateway && each._errors().length > 0)) return errors;
  const emitted = new Set(objects.filter(isEmitted).map(({ source }) => source));
  return errors.filter(({ place }) => !emitted.has(place.resource.source));
}

/**
 * The paths of objects that share a name and surely go to one cluster: those of one chart, and those that constructs
 * emit. Other objects in two charts may be meant for two clusters.
 */
function clashingNamesakes(objects: readonly ApiObject[]): Set<string> {
  const byName = groupBy(objects, ({ kind, metadata, name }) =>
    [kind, metadata.namespace ?? 'default', name].join('\n'),
  );
  const clash = (group: ApiObject[]) =>
    group.some(isPlanned) || new Set(group.map(({ chart }) => chart)).size < group.length;
  return new Set([...byName.values()].filter(clash).flatMap((group) => group.map(({ node }) => node.path)));
}
