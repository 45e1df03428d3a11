/** Synthesizes one application for one gateway, and holds what it does against the promise. */
import { App, Duration } from 'cdk8s';
import { Expectation, Simulator } from '../../src';
import { Vendor } from '../support/gateways';
import { Application, UNUSABLE_TEXT } from './application';
import { build } from './build';
import { hasTie, IdealGateway, Promised, Visit } from './promise';
import { queryOf, requestOf, visitsTo } from './visits';

const VISITS_PER_ROUTE = 25;
/** Envoy's filters, and Google's traffic extensions, run before a redirect. */
const BEFORE_REDIRECT = { APIG: 'limits', APISIX: 'nothing', Apigee: 'keys' } as const;

export type Verdict =
  { outcome: 'kept'; app: App } | { outcome: 'tie' | 'unusable text' } | { outcome: 'refused'; props: string[] };

/** Throws on anything but the promised behaviour, or a synth error that names its cause. */
export function tryOut(application: Application, vendor: Vendor, tamper?: (objects: any[]) => void): Verdict {
  try {
    return verdictOn(application, vendor, tamper);
  } catch (error) {
    throw new Error(`${vendor} broke the promise for ${JSON.stringify(application)}\n${(error as Error).message}`);
  }
}

function verdictOn(application: Application, vendor: Vendor, tamper?: (objects: any[]) => void): Verdict {
  let built;
  let sim;
  try {
    built = build(application, vendor);
    sim = Simulator.fromApp(built.app, built.options);
  } catch (error) {
    return refusal(application, vendor, error as Error);
  }
  if (hasTie(application)) throw new Error('a tie passed synth');

  if (tamper) {
    const objects = built.app.charts.flatMap((chart) => chart.toJson());
    tamper(objects);
    sim = Simulator.fromManifests(objects, built.options);
  }
  replay(application, vendor, sim);
  return { outcome: 'kept', app: built.app };
}

function refusal(application: Application, vendor: Vendor, error: Error): Verdict {
  const unusable = UNUSABLE_TEXT.map((text) => JSON.stringify(text));
  if (unusable.some((text) => error.message.endsWith(`but is ${text}`))) return { outcome: 'unusable text' };
  if (hasTie(application) && /chart-\d\/\w+ and chart-\d\/\w+ both claim/.test(error.message))
    return { outcome: 'tie' };
  const named = new RegExp(`chart-\\d/\\S+: (.+?) cannot be done on ${vendor}: .+\\. To fix it, .+`, 'g');
  const props = [...error.message.matchAll(named)].map(([, prop]) => prop);
  if (props.length === 0) throw error;
  return { outcome: 'refused', props: [...new Set(props)] };
}

function replay(application: Application, vendor: Vendor, sim: Simulator): void {
  const ideal = new IdealGateway(application, BEFORE_REDIRECT[vendor]);
  const visits = visitsTo(application, VISITS_PER_ROUTE);
  const nextWindow = () => {
    ideal.nextWindow();
    sim.advance(Duration.days(1));
  };

  // First each by itself, so that no limit hides where it goes; then all at one instant, so that limits are met.
  for (const visit of visits) {
    check(sim, visit, ideal.answer(visit));
    nextWindow();
  }
  for (const visit of visits) check(sim, visit, ideal.answer(visit));
}

function check(sim: Simulator, visit: Visit, { statuses, backends, path, stamp, body }: Promised): void {
  const request = requestOf(visit);
  const stamped = stamp ? { 'x-stamp': stamp } : undefined;
  const expectation: Expectation = {
    statusIn: statuses,
    body,
    headers: stamped,
    noBackend: !backends,
    upstream: backends && { path: path + queryOf(visit), host: visit.host, headers: stamped },
  };
  const { backend, headers } = sim.verify(request, expectation);
  if (headers.location && headers.location !== request.url.replace('http:', 'https:')) {
    throw new Error(`${request.url} was redirected to ${headers.location}`);
  }
  if (backends && !backends.includes(backend!)) {
    throw new Error(`${JSON.stringify(request)} reached ${backend}, not ${backends.join(' or ')}`);
  }
}
