import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { Service, ServicePort } from '../../../manifests/service';
import { UpstreamConfig, UpstreamNode } from './data-plane/config';
import { Translation } from './translation';

/** How an upstream's nodes are called. `place` is the object that says so. */
export type UpstreamSettings = Omit<UpstreamConfig, 'name' | 'nodes'>;

export function nodeAt(cluster: Cluster, host: string, port: number, weight = 1): UpstreamNode {
  return { ...cluster.endpointAt(host, port), host, weight };
}

/** The ready pods with all the labels, or the host that an ExternalName Service stands for. */
export function nodesOf(cluster: Cluster, service: Service, port: number, labels?: Readonly<Record<string, string>>) {
  return service.externalName ? [nodeAt(cluster, service.externalName, port)] : service.endpoints(port, labels);
}

export function schemeOf(port: ServicePort | undefined): string | undefined {
  return port?.appProtocol === 'https' || port?.appProtocol === 'kubernetes.io/wss' ? 'https' : undefined;
}

export function carriesWebSockets(port: ServicePort | undefined): boolean {
  return port?.appProtocol === 'kubernetes.io/ws' || port?.appProtocol === 'kubernetes.io/wss';
}

/** The scheme of the settings, or without one, the scheme that the backend calls for. */
export function chooseScheme(translation: Translation, settings: UpstreamSettings, expected: string | undefined) {
  if (settings.scheme === 'http' && expected) {
    translation.report('scheme-overridden', settings.place, `its scheme is http, and the backend expects ${expected}`);
  }
  return settings.scheme ?? expected;
}

export function checkWeight(translation: Translation, weight: number, place: Place): number {
  if (weight < 0) translation.blockSync(place.at('weight'), `the weight ${weight} is negative`);
  return Math.max(weight, 0);
}

export function checkUpstreamHost(
  translation: Translation,
  { passHost, upstreamHost }: Pick<UpstreamSettings, 'passHost' | 'upstreamHost'>,
  place: Place,
): void {
  if (!upstreamHost || passHost === 'rewrite') return;
  translation.report('apisix-field-ignored', place.at('upstreamHost'), 'upstreamHost needs passHost: rewrite');
}
