import { IngressBackend } from '../../../manifests/ingress';
import { Place } from '../../../manifests/resource';
import { Pod, Service } from '../../../manifests/service';
import { Endpoint } from '../../../proxy/upstream';
import { servedPercent } from '../resources/annotations';
import { Annotations, itemsOf } from './annotations';

/** Where a share of a rule's requests goes. */
export interface Target {
  /** Such as `shop/web:80`. Service-scoped annotations follow this name. */
  readonly name: string;
  /** Undefined where the Service or its port does not exist. */
  readonly endpoints: readonly Endpoint[] | undefined;
  readonly percent: number;
  /** What narrows the pods, if anything does. */
  readonly subset?: string;
}

const DESTINATION_LINE = /^(?:(\d+)%\s+)?([^\s:%]+)(?::(\d+))?(?:\s+\S+)?$/;
const SERVICE_NAME = /^([^.]+)\.([^.]+)\.svc\.cluster\.local$/;
const CANARY_LABEL = 'opensergo.io/canary';

/** How a backend is used. */
interface Use {
  /** `destination` stands in its place. */
  readonly isReplaced?: boolean;
  /** The rule only redirects, so the Service need not exist. */
  readonly isNeverCalled?: boolean;
  readonly subset?: Subset;
}

/** Undefined for a backend that the controller cannot resolve, and so drops. */
export function backendTarget(annotations: Annotations, { service }: IngressBackend, place: Place, use: Use = {}) {
  if (!service) {
    if (!use.isReplaced)
      annotations.report('apig-dropped-rule', place, 'a resource backend needs a destination annotation');
    return undefined;
  }
  const { number, name } = service.port;
  const mustExist = !use.isReplaced && !(use.isNeverCalled && number);
  const { namespace } = annotations.ingress;
  const target = serviceTarget(
    annotations,
    mustExist ? place : undefined,
    namespace,
    service.name,
    number ?? name,
    use.subset,
  );
  return target.endpoints || number ? target : undefined;
}

/** Given the place that refers to it, reports a Service or a port that is missing. */
export function serviceTarget(
  annotations: Annotations,
  place: Place | undefined,
  namespace: string,
  name: string,
  wantedPort?: number | string,
  subset?: Subset,
): Target {
  const { cluster } = annotations;
  const service = place
    ? cluster.backend(place, namespace, name, wantedPort).service
    : cluster.service(namespace, name);
  const port = service?.port(wantedPort)?.port;
  const target = { name: `${namespace}/${name}:${port ?? wantedPort}`, percent: 100 };
  if (service?.externalName) {
    return { ...target, endpoints: [cluster.endpointAt(service.externalName, port ?? (Number(wantedPort) || 80))] };
  }
  if (!service || port === undefined) return { ...target, endpoints: undefined };
  return {
    ...target,
    subset: subset?.name,
    endpoints: podsOf(service, subset).map((pod) => service.endpointOf(pod, port)),
  };
}

/** The targets of the `destination` annotation. Undefined if it is absent, or if any line is malformed. */
export function destinationsOf(annotations: Annotations): Target[] | undefined {
  const lines = itemsOf(annotations.text('destination'), '\n');
  const malformed = lines.find((line) => !DESTINATION_LINE.test(line));
  if (malformed) {
    const message = `destination is ignored, since "${malformed}" is not WEIGHT% NAME.NAMESPACE.svc.cluster.local:PORT`;
    annotations.report('apig-unreadable-value', 'destination', message);
  }
  if (malformed || lines.length === 0) return undefined;

  const parts = lines.map((line) => DESTINATION_LINE.exec(line)!);
  const weights = parts.map(([, weight = '100']) => Number(weight));
  const total = weights.reduce((sum, weight) => sum + weight);
  const later = weights.slice(1).map((weight) => (total === 100 ? weight : servedPercent(weight, total || 1)));
  const percents = [later.reduce((rest, percent) => rest - percent, 100), ...later];
  return parts.map(([, , host, port], index) => ({
    ...hostTarget(annotations, 'destination', host, port ? Number(port) : undefined, annotations.once(subsetOf)),
    percent: percents[index],
  }));
}

/** A Service by its full DNS name, or else a host of some registry. */
export function hostTarget(
  annotations: Annotations,
  annotation: string,
  host: string,
  port?: number,
  subset?: Subset,
): Target {
  const [, name, namespace] = SERVICE_NAME.exec(host) ?? [];
  if (name) return serviceTarget(annotations, annotations.at(annotation), namespace, name, port, subset);

  const [first, second = annotations.ingress.namespace] = host.split('.');
  const isShortName = annotations.cluster.service(second, first) !== undefined;
  if (isShortName) {
    annotations.report(
      'apig-dropped-rule',
      annotation,
      `${host} is not found: write ${first}.${second}.svc.cluster.local`,
    );
  }
  const endpoints = isShortName ? undefined : [annotations.cluster.endpointAt(host, port ?? 80)];
  return { name: `${host}:${port ?? 80}`, endpoints, percent: 100 };
}

export interface Subset {
  readonly name: string;
  has(labels: Readonly<Record<string, string>>): boolean;
}

export function subsetOf(annotations: Annotations): Subset | undefined {
  const name = annotations.text('service-subset');
  if (name === undefined) return undefined;
  const wanted = itemsOf(annotations.text('subset-labels'), '\n').map((line) => line.split(/\s+/));
  if (wanted.length > 0) {
    return { name: wanted.join(';'), has: (labels) => wanted.every(([key, value = '']) => labels[key] === value) };
  }
  if (name !== '' && name !== 'base') return { name, has: (labels) => labels[`${CANARY_LABEL}-${name}`] === name };
  return {
    name: 'base',
    has: (labels) => labels[CANARY_LABEL] === '' || !Object.keys(labels).some((key) => key.startsWith(CANARY_LABEL)),
  };
}

/** A subset with no pod stands for them all. */
function podsOf({ pods }: Service, subset: Subset | undefined): readonly Pod[] {
  const members = subset ? pods.filter(({ labels = {} }) => subset.has(labels)) : pods;
  return members.length > 0 ? members : pods;
}
