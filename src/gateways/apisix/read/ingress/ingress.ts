import { CLASS_ANNOTATION, Ingress, INGRESS, IngressPath } from '../../../../manifests/ingress';
import { Place, Resource } from '../../../../manifests/resource';
import { ANNOTATION_PREFIX } from '../../resources/annotations';
import { addRoute } from '../admission';
import { Plugins, UpstreamConfig } from '../data-plane/config';
import { addCertificate, normaliseHosts } from '../key-pairs';
import { carriesWebSockets, chooseScheme, nodesOf, schemeOf } from '../nodes';
import { exactPath, PathMatch, patternPath, prefixPath } from '../paths';
import { byName } from '../plugin-entries';
import { withPolicies } from '../policies/route-policies';
import { Reading } from '../reading';
import { inheritPlugins, NOTHING_INHERITED } from '../shared-plugins';
import { Translation } from '../translation';
import { annotationPlugins } from './annotation-plugins';
import { Annotations } from './annotations';
import { upstreamOverrides } from './upstream-annotations';
import { judgeAnnotations } from './verdicts';

/** With `isOnlyReader`, an Ingress that no class claims is meant for APISIX. */
export function readIngresses(reading: Reading, isOnlyReader: boolean): void {
  const { cluster, wiring } = reading;
  for (const ingress of cluster.all(INGRESS)) {
    const { name, place } = classOf(ingress);
    const isMeant = isOnlyReader || Object.keys(ingress.annotations).some((key) => key.startsWith(ANNOTATION_PREFIX));
    if (!wiring.claimsIngress(name, place, isMeant)) continue;
    const translation = new Translation(cluster, ingress);
    translateIngress(translation, ingress, reading);
    wiring.ofClass(name, place)?.serve(translation);
  }
  // Whoever upgrades a refused Ingress wants to know what will become of its annotations.
  for (const ingress of cluster.refused(INGRESS)) {
    if (!wiring.isOwnClass(classOf(ingress).name ?? '')) continue;
    const annotations = new Annotations(new Translation(cluster, ingress));
    judgeAnnotations(annotations, byName(annotationPlugins(annotations)));
  }
}

function classOf(ingress: Resource<{ spec?: unknown }>): { name?: string; place: Place } {
  const name: string | undefined = Object(ingress.body.spec).ingressClassName;
  const annotated = ingress.annotations[CLASS_ANNOTATION];
  if (!name && annotated) return { name: annotated, place: ingress.atAnnotation(CLASS_ANNOTATION) };
  return { name, place: ingress.at('spec', 'ingressClassName') };
}

function translateIngress(translation: Translation, ingress: Ingress, reading: Reading): void {
  const annotations = new Annotations(translation);
  const { rules, defaultBackend } = ingress.body.spec;
  const { plugins, notModelled } = pluginsOf(annotations, ingress, reading);
  const backendOf = backendResolver(annotations, reading);
  const policies = reading.routePolicies.ofIngress(ingress);
  judgeAnnotations(annotations, plugins);
  addCertificates(translation, ingress);
  reportLostRedirect(translation, ingress, plugins);
  reportFlatRewrite(annotations, ingress);
  if (defaultBackend) {
    translation.report('backend-not-read', ingress.at('spec', 'defaultBackend'), 'defaultBackend is ignored');
  }

  rules.forEach(({ host, http }, ruleIndex) =>
    http?.paths.forEach((path, pathIndex) => {
      const place = ingress.at('spec', 'rules', ruleIndex, 'http', 'paths', pathIndex);
      const backend = backendOf(path, place.at('backend'));
      if (!backend) return;
      const name = translation.generatedName(`${ruleIndex}-${pathIndex}`);
      addRoute(
        translation,
        withPolicies(
          {
            name,
            serviceName: name,
            place,
            hosts: normaliseHosts(host ? [host] : []),
            ...matchOf(annotations, path, place.at('path')),
            plugins,
            websocket: annotations.isOn('enable-websocket') || backend.websocket,
            backends: [{ weight: 1, upstream: backend.upstream }],
            notModelled,
          },
          policies,
        ),
      );
    }),
  );
}

function pluginsOf(annotations: Annotations, ingress: Ingress, { cluster, wiring }: Reading) {
  const name = annotations.text('plugin-config-name');
  const inherited = !name
    ? NOTHING_INHERITED
    : inheritPlugins(annotations.translation, wiring, {
        namespace: ingress.namespace,
        name,
        place: annotations.place('plugin-config-name'),
        className: classOf(ingress).name,
        isLostIfForeign: false,
        lookUp: (secret, at) => cluster.secret(ingress.namespace, secret, at),
      });
  return {
    plugins: byName([...inherited.entries, ...annotationPlugins(annotations)]),
    notModelled: inherited.notModelled ? [inherited.notModelled] : undefined,
  };
}

function matchOf(annotations: Annotations, { path, pathType }: IngressPath, place: Place): PathMatch {
  const { translation } = annotations;
  if (pathType === 'Prefix') return prefixPath(translation, path, place);
  if (pathType === 'Exact') return exactPath(path);
  if (annotations.isOn('use-regex')) return patternPath(path);
  if (!path.endsWith('*')) {
    translation.report('path-narrower-than-it-looks', place, `the ImplementationSpecific path "${path}" is exact here`);
  }
  return exactPath(path);
}

function backendResolver(annotations: Annotations, { cluster, backendPolicies }: Reading) {
  const { translation } = annotations;
  const namespace = annotations.text('svc-namespace') || translation.resource.namespace;
  const overrides = upstreamOverrides(annotations);

  return (path: IngressPath, place: Place): { upstream: UpstreamConfig; websocket?: boolean } | undefined => {
    const reference = path.backend.service;
    if (!reference) return void translation.report('backend-not-read', place, 'a resource backend is left out');
    const wanted = reference.port.number ?? reference.port.name;
    const { service, port } = cluster.backend(place, namespace, reference.name, wanted);
    if (!service) return { upstream: { name: `${namespace}/${reference.name}:${wanted}`, place, nodes: [] } };
    if (!port && !service.externalName) {
      return translation.drop('lost-with-backend', place, `Service ${service.key} exists but lacks the port`);
    }

    const number = port?.port ?? 80;
    if (!port && wanted !== number) {
      translation.report('apisix-field-ignored', place, `Service ${service.key} lists no port ${wanted}: 80 is used`);
    }
    const settings = backendPolicies.forIngress(translation, { service, port, place });
    const upstream = {
      ...settings,
      ...overrides,
      scheme: overrides.scheme ?? chooseScheme(translation, settings, schemeOf(port)),
      name: `${service.key}:${number}`,
      nodes: nodesOf(cluster, service, number),
    };
    return { upstream, websocket: carriesWebSockets(port) };
  };
}

function reportLostRedirect(translation: Translation, ingress: Ingress, plugins: Plugins): void {
  const isMoved = translation.cluster.options.ingressClasses?.includes(classOf(ingress).name ?? '');
  const statesRedirect = Object.keys(ingress.annotations).some((key) => /(ssl-redirect|http-to-https)$/.test(key));
  if (!isMoved || statesRedirect || plugins.has('redirect') || ingress.body.spec.tls.length === 0) return;
  const message = 'ingress-nginx redirects a host with a certificate to HTTPS unasked, and APISIX does not';
  translation.report('apisix-http-open', ingress.at('spec', 'tls'), message);
}

function reportFlatRewrite(annotations: Annotations, ingress: Ingress): void {
  const target = annotations.text('rewrite-target');
  const paths = ingress.body.spec.rules.flatMap(({ http }) => http?.paths ?? []);
  const prefix = paths.find(({ pathType }) => pathType === 'Prefix');
  if (!prefix || !target || target.includes('$')) return;
  annotations.report('rewrite-target', `every path under ${prefix.path} becomes ${target}`, 'rewrite-target-for-all');
}

function addCertificates(translation: Translation, ingress: Ingress): void {
  const { tls, rules } = ingress.body.spec;
  const likelyNames = rules.flatMap(({ host }) => host || []);
  tls.forEach(({ hosts, secretName }, index) => {
    const place = ingress.at('spec', 'tls', index);
    if (!secretName) return translation.report('apisix-field-ignored', place, 'APISIX has no default certificate');
    const secret = translation.requiredSecret(ingress.namespace, secretName, place.at('secretName'));
    if (!secret) return;
    if (secret.data?.size === 0) return translation.report('secret-unusable', place, `Secret ${secret.key} is empty`);
    const names = addCertificate(translation, { place, secret, snis: hosts, likelyNames });
    if (names.length === 0 && secret.data && !translation.isDropped) {
      translation.drop('secret-unusable', place, 'the entry has no hosts, and its certificate has no DNS names');
    }
  });
}
