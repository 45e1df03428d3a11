import { Cluster } from '../../../../manifests/cluster';
import { Filter } from '../../../../proxy/filter';
import { AttachedGateway, AttachedListener, isHttpRoute } from '../../../gateway-api/read/attached';
import { Dialect } from '../../../gateway-api/read/dialect';
import { Feature } from '../../../gateway-api/read/features';
import { RouteFilter } from '../../../gateway-api/resources/filters';
import { CERTMAP_ANNOTATION, GCP_GATEWAY_POLICY, GKE_LIMITS, GkeClass, PRE_SHARED_CERTS_OPTION } from '../../resources';
import { APIGEE_FINDINGS } from '../findings';
import { ObjectOf } from '../objects';
import { Reading } from '../reading';
import { byTarget, ServicePolicies } from './service-policies';

/** From GKE's capability page and its conformance reports. */
const LACKED_BY_ALL: readonly Feature[] = [
  'grpcRoute',
  'streamListener',
  'listenerSet',
  'listenerIsolation',
  'misdirectedRequests',
  'insecureFallback',
  'parentRefPort',
  'methodMatch',
  'fullPathRewrite',
  'portRedirect',
  'rareRedirectStatus',
  'severalMirrors',
  'corsWithRedirect',
  'backendFilters',
  'timeouts',
  'retry',
];

function lacksOf({ regularExpressions, cors }: GkeClass, hasOtherBackends: boolean): Feature[] {
  const lacks = [...LACKED_BY_ALL];
  if (!regularExpressions) lacks.push('patternMatch');
  if (!cors) lacks.push('cors');
  if (hasOtherBackends) lacks.push('otherBackendKinds');
  return lacks;
}

/** Stand-ins for what differs from one load balancer, and one request, to the next. */
const BALANCER_ADDRESS = '192.0.2.1';
const TRACE_CONTEXT = `${'0'.repeat(31)}1/1`;

const FORWARDED_HEADERS: Filter = {
  name: 'forwarded headers',
  role: 'built-in',
  arrive({ request: { headers }, clientIp, url }) {
    const earlier = headers.joined('x-forwarded-for');
    headers.set('x-forwarded-for', `${earlier === undefined ? '' : `${earlier},`}${clientIp},${BALANCER_ADDRESS}`);
    headers.set('x-forwarded-proto', url.scheme);
    if (!headers.has('x-cloud-trace-context')) headers.add('x-cloud-trace-context', TRACE_CONTEXT);
  },
  deliver: (_, response) => response.headers.add('via', '1.1 google'),
};

/** How GKE's load balancers depart from Gateway API. */
export class GkeDialects {
  private readonly reading: Reading;
  private readonly services: ServicePolicies;
  private readonly gatewayPolicies: Map<string, ObjectOf<typeof GCP_GATEWAY_POLICY>>;
  private readonly hasInferencePools: boolean;

  constructor(cluster: Cluster) {
    this.reading = new Reading(cluster);
    this.services = new ServicePolicies(cluster);
    this.gatewayPolicies = byTarget(cluster, GCP_GATEWAY_POLICY);
    this.hasInferencePools = cluster.unchecked('InferencePool').length > 0;
  }

  /** `gkeClass` is absent for another implementation's Gateway that Apigee is attached to. */
  public of(gateway: AttachedGateway, gkeClass: GkeClass | undefined, extension: readonly Filter[]): Dialect {
    const { resource } = gateway;
    const name = resource.body.spec.gatewayClassName || 'GKE';
    if (!gkeClass) {
      const standIn = this.reading.standIn('gateway class', resource.at('spec'), `an extension on the class ${name}`);
      return { name, extension: [standIn, ...extension] };
    }

    // ServiceImports and InferencePools are right where they occur, though the simulator cannot follow them.
    const hasOtherBackends = gkeClass.multiCluster || this.hasInferencePools;
    this.checkRoutes(gateway, gkeClass);
    resource.body.spec.addresses?.forEach(({ type }, index) => {
      if (type === 'NamedAddress') return;
      this.reading.report('gke-unsupported-feature', resource.at('spec', 'addresses', index), 'use a NamedAddress');
    });
    return {
      name,
      lacks: lacksOf(gkeClass, hasOtherBackends),
      lackFinding: (feature) =>
        feature === 'otherBackendKinds' ? undefined : APIGEE_FINDINGS['gke-unsupported-feature'],
      anchorsPatterns: true,
      noRoute: { status: 404, body: 'fault filter abort' },
      builtIn: [FORWARDED_HEADERS, ...this.sslPolicyOf(gateway)],
      extension,
      upstream: (standard, service) => this.services.upstream(standard, service),
      serviceFilters: (service) => this.services.filtersOf(service),
      doubt: (filter) => (gkeClass.filters ? googleVariableIn(filter) : `${name} has no filters`),
      hasManagedCertificate,
    };
  }

  /** The policy lives in Google Cloud, so whether it lets an old client in is not known. */
  private sslPolicyOf({ resource }: AttachedGateway): Filter[] {
    const name = this.gatewayPolicies.get(resource.object)?.body.spec.default?.sslPolicy;
    const arrive: Filter['arrive'] = (exchange) => {
      const isOld = exchange.url.scheme === 'https' && /^TLSv1(\.[01])?$/.test(exchange.tls?.version ?? '');
      if (isOld) exchange.cannotModel(`whether the SSL policy ${name} admits ${exchange.tls!.version}`);
    };
    return name ? [{ name: 'SSL policy', role: 'built-in', settings: name, arrive }] : [];
  }

  private checkRoutes({ listeners }: AttachedGateway, { filters: hasFilters, regularExpressions }: GkeClass): void {
    const { regularExpressionsPerRoute: maxCount, regularExpressionLength: maxLength } = GKE_LIMITS;
    const routes = new Set(listeners.flatMap((listener) => listener.routes.map(({ route }) => route)));
    for (const route of [...routes].filter(isHttpRoute)) {
      const { rules } = route.body.spec;
      const refuse = (why: string) => this.reading.report('gke-unsupported-feature', route.at('spec', 'rules'), why);
      if (!hasFilters && rules.some(({ filters }) => filters?.length)) refuse('the classic class has no filters');
      if (!regularExpressions) continue;
      const patterns = rules
        .flatMap(({ matches }) => matches)
        .flatMap(({ path, headers = [], queryParams = [] }) => [path, ...headers, ...queryParams])
        .filter(({ type }) => type === 'RegularExpression');
      if (patterns.length > maxCount) refuse(`it has more than ${maxCount} regular expressions`);
      if (patterns.some(({ value }) => value.length > maxLength)) refuse(`a pattern is over ${maxLength} characters`);
    }
  }
}

function googleVariableIn({ requestHeaderModifier, responseHeaderModifier }: RouteFilter): string | undefined {
  const { set = [], add = [] } = requestHeaderModifier ?? responseHeaderModifier ?? {};
  const variable = [...set, ...add].map(({ value }) => /\{[a-z][a-z\d_]*\}/.exec(value)?.[0]).find(Boolean);
  return variable && `Google's header variable ${variable}`;
}

function hasManagedCertificate({ gateway, spec }: AttachedListener): boolean {
  return Boolean(spec.tls?.options?.[PRE_SHARED_CERTS_OPTION] ?? gateway.resource.annotations[CERTMAP_ANNOTATION]);
}
