import { Compilation } from '../gateways/compile';
import { READERS } from '../gateways/index';
import { waiverOf } from '../manifests/findings';
import { CLASS_ANNOTATION } from '../manifests/ingress';
import { printable } from './describe';

const MOST_LISTED = 5;

/** The errors in the manifests, which are often why a request went another way than expected. */
export function errorNotes({ cluster }: Compilation): string[] {
  const errors = cluster.reports.filter((report) => report.kind.severity === 'error' && !waiverOf(report));
  if (errors.length === 0) return [];
  const listed = errors
    .slice(0, MOST_LISTED)
    .map(({ kind, place, message }) => `  ${kind.code}: ${place.describe()}: ${message}`);
  const rest = errors.length > MOST_LISTED ? [`  and ${errors.length - MOST_LISTED} more, which check lists`] : [];
  return ['Errors in the manifests', ...listed.map(printable), ...rest];
}

export function whyNoGateway(compilation: Compilation): string {
  const { gateways, cluster } = compilation;
  if (cluster.documents.length === 0) return 'the manifests hold no Kubernetes object.';
  if (gateways.length > 0) {
    const names = gateways.map(({ reader }) => reader.name).join(' or ');
    return [`the manifests hold no gateway that ${names} runs.`, ...errorNotes(compilation)].join('\n');
  }
  const classes = cluster
    .unchecked('Ingress')
    .map(({ annotations, body }) => annotations[CLASS_ANNOTATION] ?? Object(body.spec).ingressClassName)
    .map((name) => (name ? JSON.stringify(name) : 'none'));
  const listed = [...new Set(classes)].slice(0, MOST_LISTED).join(', ');
  return (
    `no supported gateway serves these manifests${listed && `, whose Ingresses have the class ${listed}`}. ` +
    `Name one (${READERS.map(({ name }) => name).join(', ')}) with --gateway or "gateway", ` +
    'and any class that it should take over with --ingress-class or "ingressClasses".'
  );
}
