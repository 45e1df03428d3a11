import { FileError } from '../../manifests/files/file-error';
import { Loader } from '../../manifests/files/load';
import { FindingKind, Report, waiverOf } from '../../manifests/findings';
import { counted } from '../../manifests/spelling';
import { formatPath } from '../../manifests/validate';
import { compareText } from '../../proxy/collections';
import { routesOf } from '../../simulator/inventory';
import { readerOptionsOf, World } from '../../simulator/world';
import { CheckResult, Finding, Severity } from './finding';
import { ANALYSIS_FINDINGS } from './findings';
import { inspect } from './inspect';
import { ruleOf } from './shadows';

const SEVERITIES = Object.values(Severity);

export type Input = Pick<Loader, 'documents'> & Partial<Pick<Loader, 'errors' | 'repeatedKeys'>>;

export function check({ documents, errors = [], repeatedKeys = [] }: Input, world: World): CheckResult {
  const { cluster, gateways } = inspect(documents, readerOptionsOf(world));
  const routes = routesOf(gateways.flatMap(({ proxies }) => proxies));
  const routeCount = new Set(routes.map(ruleOf)).size;

  const all = [
    ...errors.map((error) => aboutFile(ANALYSIS_FINDINGS['unreadable-file'], error)),
    ...repeatedKeys.map((error) => aboutFile(ANALYSIS_FINDINGS['repeated-key'], error)),
    ...cluster.reports.map(aboutObject),
  ];
  // Where an error tells why nothing is served, that is enough.
  if (routeCount === 0 && !all.some(fails)) {
    const message = `no routes were found among ${counted(documents.length, 'object')}`;
    all.push(findingOf(ANALYSIS_FINDINGS['no-routes'], message));
  }
  all.sort(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  return {
    passed: !all.some(fails),
    findings: all.filter(({ waiver }) => waiver === undefined),
    waived: all.filter(({ waiver }) => waiver !== undefined),
    gateways: gateways.map(({ reader }) => reader.name),
    objectCount: documents.length,
    routeCount,
  };
}

function fails({ severity, waiver }: Finding): boolean {
  return severity === Severity.ERROR && waiver === undefined;
}

function findingOf(kind: FindingKind, message: string, where: Partial<Finding> = {}): Finding {
  const { code, severity, effect, fix } = kind;
  return { code, severity: severity as Severity, message, ...where, effect, fix };
}

function aboutFile(kind: FindingKind, { reason, file, line }: FileError): Finding {
  return findingOf(kind, reason, { file, line });
}

function aboutObject(report: Report): Finding {
  const { kind, place, message } = report;
  const { file, construct } = place.resource.source;
  return findingOf(kind, message, {
    object: place.object,
    field: formatPath(place.path) || undefined,
    file,
    line: place.line,
    constructPath: construct,
    waiver: waiverOf(report),
  });
}
