import { Compilation, compile } from '../../gateways/compile';
import { ReaderOptions } from '../../gateways/reader';
import { Cluster } from '../../manifests/cluster';
import { Document } from '../../manifests/document';
import { WAIVER_PREFIX } from '../../manifests/findings';
import { CLASS_ANNOTATION, INGRESS } from '../../manifests/ingress';
import { didYouMean } from '../../manifests/spelling';
import { groupBy } from '../../proxy/collections';
import { lazy } from '../../proxy/lazy';
import { describeRequest, describeRoute } from '../../simulator/describe';
import { routesOf } from '../../simulator/inventory';
import { Mask } from '../../simulator/mask';
import { protectionsOf } from '../protections';
import { ANALYSIS_FINDINGS, findingsByTable } from './findings';
import { redirectLoopsIn } from './redirect-loops';
import { reportRollouts } from './rollouts';
import { shadowsIn } from './shadows';
import { reportStrayAnnotations } from './stray-annotations';
import { reportUnreadObjects, reportWorkloadNames } from './unread';

/** These give the gateway's own reason. They get the example, and a second finding only where protection is lost. */
const SHADOWS_THAT_READERS_TELL = ['match-never-wins', 'apig-shadowed-pattern'];
/** These give the gateway's own reason too, and stand alone. */
const LOOPS_THAT_READERS_TELL = ['redirect-to-itself', 'apisix-redirect-loop'];

/** Reads manifests, and adds what no one reader can see to `cluster.reports`. Both `check` and synth come here. */
export function inspect(documents: readonly Document[], options: ReaderOptions): Compilation {
  const compilation = compile(documents, options);
  if (compilation.gateways.length === 0) reportForeignIngresses(compilation.cluster);
  if (compilation.gateways.length > 1) dropNotesOnServedObjects(compilation);
  reportUnreadObjects(compilation);
  reportWorkloadNames(compilation);
  reportShadows(compilation);
  reportRedirectLoops(compilation);
  reportRollouts(compilation.cluster);
  reportStrayAnnotations(compilation.cluster);
  reportIdleWaivers(compilation.cluster);
  return compilation;
}

function reportForeignIngresses(cluster: Cluster): void {
  for (const ingress of cluster.all(INGRESS)) {
    const annotated = ingress.annotations[CLASS_ANNOTATION];
    const name = annotated ?? ingress.body.spec.ingressClassName;
    const place = annotated ? ingress.atAnnotation(CLASS_ANNOTATION) : ingress.at('spec', 'ingressClassName');
    const what = name === undefined ? 'an Ingress with no class' : `class "${name}"`;
    cluster.report(ANALYSIS_FINDINGS['no-supported-gateway'], place, `no supported gateway serves ${what}`);
  }
}

/** That one gateway leaves an Ingress to another is no news where that other was checked too. */
function dropNotesOnServedObjects({ cluster, gateways }: Compilation): void {
  const served = new Set(routesOf(gateways.flatMap(({ proxies }) => proxies)).map(({ origin }) => origin.object));
  for (const report of cluster.reports.splice(0)) {
    if (!report.kind.code.endsWith('-other-class') || !served.has(report.place.object)) cluster.reports.push(report);
  }
}

function reportShadows({ cluster, gateways }: Compilation): void {
  const { reports } = cluster;
  const mask = lazy(() => new Mask().learnCluster(cluster));
  const told = groupBy(
    [...reports.keys()].filter((index) => SHADOWS_THAT_READERS_TELL.includes(reports[index].kind.code)),
    (index) => reports[index].place.object,
  );
  for (const { place, loser, winner, example, isPartial } of shadowsIn(gateways.flatMap(({ proxies }) => proxies))) {
    const kept = new Set(protectionsOf(winner).map(({ name }) => name));
    const lost = [...new Set(protectionsOf(loser).map(({ name }) => name))].filter((name) => !kept.has(name));
    const request = describeRequest(example, mask());
    const isWithin = (each: number) => place.path.every((key, depth) => reports[each].place.path[depth] === key);
    const index = told.get(place.object)?.find(isWithin);
    if (index !== undefined && lost.length === 0) {
      reports[index] = { ...reports[index], message: `${reports[index].message}; try ${request}` };
      continue;
    }
    // To give one of a rule's hosts a route of its own is a way to make an exception.
    if (isPartial && lost.length === 0) continue;
    const message =
      `${describeRoute(loser, mask())} can never win: ${request} goes to ` +
      `${describeRoute(winner, mask())} of ${winner.origin.describe()}` +
      (lost.length > 0 ? `, which has no ${lost.join(' and no ')}` : '');
    cluster.report(ANALYSIS_FINDINGS['shadowed-route'], place, message);
  }
}

function reportRedirectLoops({ cluster, gateways }: Compilation): void {
  const told = cluster.reports.filter(({ kind }) => LOOPS_THAT_READERS_TELL.includes(kind.code));
  const toldObjects = new Set(told.map(({ place }) => place.object));
  const mask = lazy(() => new Mask().learnCluster(cluster));
  for (const { place, urls } of redirectLoopsIn(gateways.flatMap(({ proxies }) => proxies))) {
    if (toldObjects.has(place.object)) continue;
    const way = urls.map((url) => mask().text(url)).join(' → ');
    cluster.report(ANALYSIS_FINDINGS['redirect-loop'], place, `the redirects do not end: ${way}`);
  }
}

function reportIdleWaivers(cluster: Cluster): void {
  const isWaiver = (key: string) => key.startsWith(WAIVER_PREFIX);
  const codes = lazy(() => [...findingsByTable().values()].flat().map(({ code }) => code));
  for (const resource of cluster.annotated(isWaiver)) {
    for (const [key, reason] of Object.entries(resource.annotations).filter(([each]) => isWaiver(each))) {
      const code = key.slice(WAIVER_PREFIX.length);
      const report = (why: string) => cluster.report(ANALYSIS_FINDINGS['idle-waiver'], resource.atAnnotation(key), why);
      if (!codes().includes(code)) report(`no finding has the code "${code}".${didYouMean(code, codes())}`);
      else if (reason.trim() === '') report(`the waiver of ${code} gives no reason`);
    }
  }
}
