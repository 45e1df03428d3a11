import { App, Chart } from 'cdk8s';
import { Acceptance, acceptedFile, readAccepted } from './report/accepted';
import { Change, DiffReport } from './change';
import { compare } from './compare';
import { diffMarkdown, diffText } from './report/formats';
import { both } from './sides';
import { Document } from '../../manifests/document';
import { list, object, string } from '../../manifests/schema';
import { documentsOf } from '../../manifests/synthesized';
import { InputError } from '../../proxy/input-error';
import { SimulatorOptions } from '../../simulator/api/options';
import { SimulatedRequest } from '../../simulator/api/request';
import { checked, loadManifestsArgument, loadPathsArgument } from '../../simulator/arguments';
import { REQUEST } from '../../simulator/request';
import { World, WORLD, WORLD_FIELDS } from '../../simulator/world';

const OPTIONS = object({ ...WORLD_FIELDS, requests: list(REQUEST), acceptedFile: string() });

/** What both sides of a comparison are told, and what else to try. */
export interface DiffOptions extends SimulatorOptions {
  /**
   * Requests to send as well as those that are derived from the manifests.
   * @default - only the derived ones
   */
  readonly requests?: SimulatedRequest[];
  /**
   * The path of a file of accepted differences.
   * @default - none is accepted
   */
  readonly acceptedFile?: string;
}

/** The old manifests of a comparison, or the new. An option given here replaces that of the comparison. */
export class DiffSide {
  /** What `cdk8s synth` would write for a chart. */
  public static fromChart(chart: Chart, options: SimulatorOptions = {}): DiffSide {
    return new DiffSide(documentsOf(chart), options);
  }

  /** What `cdk8s synth` would write for all the charts of an app. */
  public static fromApp(app: App, options: SimulatorOptions = {}): DiffSide {
    return new DiffSide(documentsOf(app), options);
  }

  /** YAML or JSON files. Each path is a file, a folder or a glob. */
  public static fromPaths(paths: string[], options: SimulatorOptions = {}): DiffSide {
    return new DiffSide(loadPathsArgument(paths).allDocuments(), options);
  }

  /** Kubernetes objects. Each is plain data, or YAML or JSON text with any number of documents. */
  public static fromManifests(manifests: unknown[], options: SimulatorOptions = {}): DiffSide {
    return new DiffSide(loadManifestsArgument(manifests).allDocuments(), options);
  }

  /** @internal */
  public readonly _documents: readonly Document[];
  /** @internal */
  public readonly _world: World;

  private constructor(documents: readonly Document[], options: SimulatorOptions) {
    this._documents = documents;
    this._world = checked('options', WORLD, options);
  }
}

/** Which requests a change to the manifests affects, as `cdk8s-gateway diff` reports it. */
export class Diff {
  /** Compares two sets of manifests, which may be for different gateways. Changes are returned, not thrown. */
  public static between(before: DiffSide, after: DiffSide, options: DiffOptions = {}): Diff {
    const { requests = [], acceptedFile: file, ...world } = checked('options', OPTIONS, options);
    const acceptances = file === undefined ? [] : readAccepted(file);
    const inputs = both((name) => {
      const side = { before, after }[name];
      if (!side?._documents) throw new InputError(`${name} must be a DiffSide, such as DiffSide.fromChart(chart).`);
      return { documents: side._documents, world: { ...world, ...side._world } };
    });
    return new Diff(compare(inputs, { requests, acceptances }), acceptances);
  }

  /** The changes that are not accepted, the most serious first. */
  public readonly changes: Change[];
  /** The changes that the file of accepted differences lists. */
  public readonly accepted: Change[];
  /** What is worth knowing and is no change, such as the default timeouts of two gateways. */
  public readonly notes: string[];

  private constructor(
    report: DiffReport,
    private readonly acceptances: readonly Acceptance[],
  ) {
    this.changes = report.changes;
    this.accepted = report.accepted;
    this.notes = report.notes;
  }

  /** Throws, with the report, if there is a change that is not accepted. */
  public verifyUnchanged(): void {
    if (this.changes.length > 0) throw new Error(`the manifests behave otherwise than before\n\n${this.toText()}`);
  }

  /** The report as the command prints it. */
  public toText(): string {
    return diffText(this);
  }

  /** The report as a comment on a pull request. */
  public toMarkdown(): string {
    return diffMarkdown(this);
  }

  /** The text of a file of accepted differences that lists every change. */
  public toAcceptedFile(): string {
    return acceptedFile(this, this.acceptances);
  }
}
