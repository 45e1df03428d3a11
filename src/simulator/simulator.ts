import { App, Chart, Duration } from 'cdk8s';
import { Document } from '../manifests/document';
import { integer, number, object } from '../manifests/schema';
import { documentsOf } from '../manifests/synthesized';
import { Expectation } from './api/expectation';
import { SimulatorOptions } from './api/options';
import { SeriesOptions, SimulatedRequest } from './api/request';
import { Coverage, ScenarioResult, SendResult, SeriesResult } from './api/result';
import { checked, loadManifestsArgument, loadPathsArgument } from './arguments';
import { coverageLines, coverageOf } from './coverage';
import { EXPECTATION } from './expectation-schema';
import { countsOf } from './expectations';
import { explanationOf } from './explanation';
import { MAX_REQUESTS } from './limits';
import { checkedRequest, isEveryday } from './request';
import { failureReports, runScenario } from './run-scenario';
import { readScenario } from './scenario-file';
import { milliseconds, SERIES_FIELDS } from './scenario-schema';
import { Session } from './session';
import { indentedText, verify } from './verification';
import { WORLD } from './world';

const COUNT = integer({ minimum: 1, maximum: MAX_REQUESTS });
const SERIES = object(SERIES_FIELDS);

/**
 * Replays requests through manifests as their gateway would serve them, with no cluster and no socket.
 *
 * It sees only the manifests. The clock is virtual and randomness is seeded, so a test gives the same result on
 * every run. Counters, caches and health last as long as the simulator does.
 */
export class Simulator {
  /** Simulates what `cdk8s synth` would write for a chart. */
  public static fromChart(chart: Chart, options: SimulatorOptions = {}): Simulator {
    return new Simulator(documentsOf(chart), options);
  }

  /** Simulates what `cdk8s synth` would write for all the charts of an app. */
  public static fromApp(app: App, options: SimulatorOptions = {}): Simulator {
    return new Simulator(documentsOf(app), options);
  }

  /** Simulates YAML or JSON files. Each path is a file, a folder or a glob. */
  public static fromPaths(paths: string[], options: SimulatorOptions = {}): Simulator {
    return new Simulator(loadPathsArgument(paths).allDocuments(), options);
  }

  /** Simulates Kubernetes objects. Each is plain data, or YAML or JSON text with any number of documents. */
  public static fromManifests(manifests: unknown[], options: SimulatorOptions = {}): Simulator {
    return new Simulator(loadManifestsArgument(manifests).allDocuments(), options);
  }

  /** Runs a scenario file. It throws only if the file cannot be run. */
  public static runScenario(file: string): ScenarioResult {
    const { name, steps, coverage } = runScenario(readScenario(file));
    return { name, passed: steps.every(({ failures }) => failures.length === 0), steps, coverage: coverage() };
  }

  /** Runs a scenario file, and throws with the trace of each step that fails. */
  public static verifyScenario(file: string): void {
    const reports = failureReports(file, runScenario(readScenario(file)).steps);
    if (reports.length > 0) throw new Error(reports.join('\n\n'));
  }

  private readonly session: Session;

  private constructor(documents: readonly Document[], options: SimulatorOptions) {
    this.session = new Session(documents, checked('options', WORLD, options));
  }

  /** Sends one request. Look at `notModelled` before you trust the result, or use `verify`, which does. */
  public send(request: SimulatedRequest): SendResult {
    try {
      return this.session.send(isEveryday(request) ? request : checkedRequest(request)).result;
    } catch (error) {
      // Only now is a bad URL worth the validator's time. Its message does not quote the URL, which may hold a key.
      checkedRequest(request);
      throw error;
    }
  }

  /** Sends a request a number of times, and counts the results by backend and by status. */
  public sendMany(request: SimulatedRequest, count: number, options: SeriesOptions = {}): SeriesResult {
    const { request: sent, repeat, ...spacing } = seriesOf(request, count, options);
    return summaryOf(this.session.sendMany(sent, repeat, spacing).results);
  }

  /** Sends one request, and throws with its trace unless it meets the expectation. */
  public verify(request: SimulatedRequest, expectation: Expectation): SendResult {
    return this.verifyMany(request, 1, expectation).results[0];
  }

  /** Sends a request a number of times, and throws with a trace unless the series meets the expectation. */
  public verifyMany(
    request: SimulatedRequest,
    count: number,
    expectation: Expectation,
    options: SeriesOptions = {},
  ): SeriesResult {
    const expect = checked('expectation', EXPECTATION, expectation);
    const { observed, title, report } = verify(this.session, { ...seriesOf(request, count, options), expect });
    if (report !== undefined) throw new Error(`${title} did not go as expected\n${indentedText(report)}`);
    return summaryOf(observed);
  }

  /** Sends one request, and describes its way: the routes that won and lost, each filter's effect, and the attempts. */
  public explain(request: SimulatedRequest): string {
    return explanationOf(this.session, this.session.send(checkedRequest(request), true)).join('\n');
  }

  /** Moves the virtual clock. Nothing else does, but `everyMs`. */
  public advance(duration: Duration): void {
    if (!duration?.toMilliseconds) throw new Error('advance takes a cdk8s Duration, such as Duration.seconds(1).');
    this.session.advance(checked('duration', milliseconds(), duration.toMilliseconds({ integral: false })));
  }

  /** Which routes and policies the requests so far have reached. */
  public coverage(): Coverage {
    return coverageOf(this.session);
  }

  /**
   * Throws, listing what no request has reached, if coverage is under a threshold.
   * @param minPercent From 0 to 100. Without it, 100.
   */
  public verifyCoverage(minPercent = 100): void {
    const coverage = this.coverage();
    if (coverage.percent >= checked('minPercent', number({ minimum: 0, maximum: 100 }), minPercent)) return;
    throw new Error([`coverage is under ${minPercent}%`, ...coverageLines(coverage)].join('\n'));
  }
}

function seriesOf(request: SimulatedRequest, count: number, options: SeriesOptions) {
  const spacing = checked('options', SERIES, options);
  return { request: checkedRequest(request), repeat: checked('count', COUNT, count), ...spacing };
}

function summaryOf(results: SendResult[]): SeriesResult {
  const { byBackend, byStatus } = countsOf(results);
  const statuses = results.map(({ status }) => status);
  return { results, statuses, byBackend: Object.fromEntries(byBackend), byStatus: Object.fromEntries(byStatus) };
}
