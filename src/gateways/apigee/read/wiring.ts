import { byAge, Place, Resource } from '../../../manifests/resource';
import { entryOf } from '../../../proxy/collections';
import { Filter } from '../../../proxy/filter';
import { GatewayIdentity } from '../../gateway-api/read/attached';
import { GATEWAY } from '../../gateway-api/resources/gateway';
import {
  APIGEE_BACKEND_SERVICE,
  APIM_EXTENSION_POLICY,
  EXTENSION_TIMEOUT_MS,
  ExtensionEvent,
  extensionTimeoutMs,
  GCP_TRAFFIC_EXTENSION,
  GKE_CLASSES,
  GkeClass,
  isAllowedTimeout,
  Ref,
} from '../resources';
import { Extension, Hookup } from './extension';
import { ApimObjects, keyOf, ObjectOf } from './objects';
import { ApigeeProxies, ProxyOwner } from './proxies';
import { Reading } from './reading';
import { Call, readTrafficExtension } from './traffic-extension';

type ExtensionPolicy = ObjectOf<typeof APIM_EXTENSION_POLICY>;

/** An object that claims a Gateway's one traffic extension. */
interface Claim {
  readonly place: Place;
  readonly calls: readonly Call[];
  readonly location?: string;
}

const HEADER_EVENTS: readonly ExtensionEvent[] = ['REQUEST_HEADERS', 'RESPONSE_HEADERS'];
const MAX_GATEWAYS = 25;

/** Which Gateways call which Apigee proxies, and how. */
export class Wiring {
  /** By `namespace/name` of the Gateway, oldest first. */
  private readonly claims = new Map<string, Claim[]>();
  private readonly classInRegion = new Map<string, string>();
  private readonly reading: Reading;

  constructor(
    private readonly objects: ApimObjects,
    private readonly proxies: ApigeeProxies,
    private readonly isDown: boolean,
  ) {
    this.reading = new Reading(objects.cluster);
    for (const policy of objects.all(APIM_EXTENSION_POLICY).sort(byAge)) {
      const { targetRef, location } = policy.body.spec;
      this.claim(targetRef, { place: policy.at('spec', 'targetRef'), calls: this.callsOf(policy), location });
    }
    const called = new Set<Resource>();
    for (const extension of objects.cluster.all(GCP_TRAFFIC_EXTENSION).toSorted(byAge)) {
      const calls = readTrafficExtension(extension, objects);
      extension.body.spec.targetRefs.forEach((ref, index) =>
        this.claim(ref, { place: extension.at('spec', 'targetRefs', index), calls }),
      );
      for (const { owner, hookup } of calls.filter((call) => 'hookup' in call)) {
        called.add(owner);
        this.check(owner, hookup);
      }
    }
    // The extension sits beside its Gateway, so where that is kept elsewhere the extension may be too.
    const withGateways = new Set(objects.cluster.all(GATEWAY).map(({ namespace }) => namespace));
    for (const service of objects.all(APIGEE_BACKEND_SERVICE)) {
      if (called.has(service) || !withGateways.has(service.namespace)) continue;
      this.reading.report('apigee-unused-object', service.at(), 'no GCPTrafficExtension in its namespace calls it');
    }
    const [surplus] = [...this.claims.values()].filter(callsApigee)[MAX_GATEWAYS] ?? [];
    if (surplus)
      this.reading.report('apigee-over-limit', surplus.place, `more than ${MAX_GATEWAYS} Gateways call Apigee`);
  }

  public isClaimed({ resource }: GatewayIdentity): boolean {
    return this.claims.has(resource.key);
  }

  /** Of a Gateway that is made elsewhere, only the extension policy's location tells the class. */
  public classOf({ resource, isExternal }: GatewayIdentity): GkeClass | undefined {
    if (!isExternal) return GKE_CLASSES.get(resource.body.spec.gatewayClassName);
    const isGlobal = this.claims.get(resource.key)?.[0].location === 'global';
    return GKE_CLASSES.get(isGlobal ? 'gke-l7-global-external-managed' : 'gke-l7-regional-external-managed');
  }

  /** What a Gateway calls for each routed request, in order. */
  public extensionsOf(gateway: GatewayIdentity): (Extension | Filter)[] {
    const claims = this.claims.get(gateway.resource.key);
    if (!claims) return [];
    const [{ place, calls, location }, ...rivals] = claims;
    const extensions = calls.map((call) =>
      'hookup' in call ? new Extension(this.proxies.of(call.owner), call.hookup, this.isDown) : call,
    );
    for (const rival of rivals)
      this.reading.report('apigee-conflict', rival.place, `${place.object} has the same Gateway`);
    if (rivals.length > 0) return [this.standIn(place, 'two extensions on one Gateway'), ...extensions];

    const gkeClass = this.classOf(gateway);
    if (!gkeClass || !callsApigee(claims)) return extensions;
    const className = gateway.resource.body.spec.gatewayClassName;
    if (gkeClass.apigee === false)
      this.reading.report('apigee-invalid-extension', place, `the class ${className} takes no extension`);
    if (!gkeClass.apigee) return [this.standIn(place, `Apigee on the class ${className}`), ...extensions];
    if (location !== undefined && gkeClass.isGlobal !== (location === 'global')) {
      const wanted = gkeClass.isGlobal ? '"global"' : 'a region';
      const message = `the class ${className} needs ${wanted} as the location, not "${location}"`;
      this.reading.report('apigee-invalid-extension', place.resource.at('spec', 'location'), message);
    }
    if (location !== undefined && !gkeClass.isGlobal && className) this.checkRegion(location, className, place);
    return extensions;
  }

  /** Of the two regional classes one is internal and one external, and Apigee serves only one sort in a region. */
  private checkRegion(region: string, className: string, place: Place): void {
    const first = entryOf(this.classInRegion, region, () => className);
    if (first === className) return;
    this.reading.report(
      'apigee-invalid-extension',
      place,
      `Gateways of ${first} and ${className} cannot share ${region}`,
    );
  }

  private claim(ref: Ref, claim: Claim): void {
    const { place } = claim;
    if (ref.kind !== GATEWAY.kind) return this.objects.unresolved(place, `the kind must be Gateway, not ${ref.kind}`);
    const exists = this.objects.cluster.get(GATEWAY, ref.namespace || place.resource.namespace, ref.name);
    if (exists || this.objects.missing(ref, place)) entryOf(this.claims, keyOf(ref, place), () => []).push(claim);
  }

  private callsOf(owner: ExtensionPolicy): Call[] {
    const { supportedEvents, timeout, failOpen = false } = owner.body.spec;
    const timeoutMs = timeout ? extensionTimeoutMs(timeout) : EXTENSION_TIMEOUT_MS.max;
    if (!isAllowedTimeout(timeoutMs)) {
      this.reading.report(
        'apigee-invalid-extension',
        owner.at('spec', 'timeout'),
        `the timeout must be from 10ms to 10s, not ${timeout}`,
      );
    }
    const events = new Set(supportedEvents?.length ? supportedEvents : HEADER_EVENTS);
    const hookup = { place: owner.at('spec'), events, timeoutMs, failOpen };
    this.check(owner, hookup);
    return [{ owner, hookup }];
  }

  private check(owner: ProxyOwner, { place, events, failOpen, timeoutMs }: Hookup): void {
    const { security, template } = this.proxies.of(owner);
    template?.checkEvents(events, place);
    if (security && failOpen)
      this.reading.report('apigee-fails-open', place.at('failOpen'), 'failOpen is true, with key checks on');
    const unchecked = !security
      ? `${owner.object} has default security off`
      : `${place.object} does not send request headers`;
    for (const { resource } of security && events.has('REQUEST_HEADERS') ? [] : this.proxies.productsOf(owner)) {
      this.reading.report('apigee-keys-not-checked', resource.at('spec', 'enforcementRefs'), unchecked);
    }
    for (const wait of failOpen ? (template?.waits ?? []).filter(({ ms }) => ms >= timeoutMs) : []) {
      const message = `it waits for up to ${wait.ms} ms, and ${place.object} for ${timeoutMs} ms`;
      this.reading.report('apigee-callout-outlasts-extension', wait.place, message);
    }
  }

  private standIn(place: Place, what: string): Filter {
    return this.reading.standIn('traffic extension', place, what);
  }
}

function callsApigee(claims: readonly Claim[]): boolean {
  return claims.some(({ calls }) => calls.some((call) => 'hookup' in call));
}
