import { App, Chart } from 'cdk8s';
import { object } from '../../manifests/schema';
import { serialize } from '../../manifests/synthesized';
import { CheckOptions } from '../../simulator/api/options';
import { checked, loadManifestsArgument, loadPathsArgument } from '../../simulator/arguments';
import { CLUSTER_FIELDS } from '../../simulator/world';
import { CheckResult } from './finding';
import { check, Input } from './result';
import { checkText } from './text';

const OPTIONS = object(CLUSTER_FIELDS);

/** Finds mistakes in manifests, as `cdk8s-gateway check` does. Mistakes are returned, not thrown. */
export class Check {
  /** Checks what `cdk8s synth` would write for a chart. */
  public static fromChart(chart: Chart, options: CheckOptions = {}): CheckResult {
    return run({ documents: serialize(chart) }, options);
  }

  /** Checks what `cdk8s synth` would write for all the charts of an app. */
  public static fromApp(app: App, options: CheckOptions = {}): CheckResult {
    return run({ documents: serialize(app) }, options);
  }

  /** Checks YAML or JSON files. Each path is a file, a folder or a glob. */
  public static fromPaths(paths: string[], options: CheckOptions = {}): CheckResult {
    return run(loadPathsArgument(paths), options);
  }

  /** Checks Kubernetes objects. Each is plain data, or YAML or JSON text with any number of documents. */
  public static fromManifests(manifests: unknown[], options: CheckOptions = {}): CheckResult {
    return run(loadManifestsArgument(manifests), options);
  }

  /** The findings as the command prints them, with every place listed. */
  public static toText(result: CheckResult): string {
    return checkText(result, { all: true });
  }

  private constructor() {}
}

function run(input: Input, options: CheckOptions): CheckResult {
  return check(input, checked('options', OPTIONS, options));
}
