import { Place, Resource } from '../../../manifests/resource';
import { Exchange } from '../../../proxy/exchange';
import { Filter } from '../../../proxy/filter';
import {
  APIGEE_BACKEND_SERVICE,
  EXTENSION_TIMEOUT_MS,
  ExtensionEvent,
  extensionTimeoutMs,
  GCP_TRAFFIC_EXTENSION,
  SpecOf,
} from '../resources';
import { Hookup } from './extension';
import { ApimObjects, ObjectOf } from './objects';
import { ProxyOwner } from './proxies';
import { Reading } from './reading';

type ChainSpec = SpecOf<typeof GCP_TRAFFIC_EXTENSION>['extensionChains'][number];
type ExtensionSpec = ChainSpec['extensions'][number];
type Selection = NonNullable<Hookup['only']>;

/** A call to Apigee, or a stand-in for a call to anything else. */
export type Call = { readonly owner: ProxyOwner; readonly hookup: Hookup } | Filter;

const PATH_PREFIX = /^\s*request\.path\.startsWith\(\s*(?:"([^"\\]*)"|'([^'\\]*)')\s*\)\s*$/;
const PROCESSOR_KEY = 'apigee-extension-processor';

/** What a GCPTrafficExtension has the load balancer call, in order. */
export function readTrafficExtension(resource: ObjectOf<typeof GCP_TRAFFIC_EXTENSION>, objects: ApimObjects): Call[] {
  const reading = new Reading(objects.cluster);
  const chains = resource.body.spec.extensionChains;
  const placeOf = (index: number) => resource.at('spec', 'extensionChains', index);
  const matches = chains.map((chain, index) => matchOf(chain, placeOf(index), reading));

  return chains.flatMap((chain, index) => {
    const only: Selection = {
      settings: chains.slice(0, index + 1).map(({ matchCondition }) => matchCondition),
      probes: matches[index].prefixes.map((path) => ({ path })),
      takes: (exchange) => matches.findIndex((match) => match.holds(exchange)) === index,
    };
    return chain.extensions.flatMap((spec, position) =>
      callOf(spec, placeOf(index).at('extensions', position), only, objects),
    );
  });
}

function matchOf({ matchCondition: { celExpressions = [] } = {} }: ChainSpec, place: Place, reading: Reading) {
  const read = celExpressions.map(({ celMatcher = '', backendRefs }) =>
    backendRefs ? null : PATH_PREFIX.exec(celMatcher),
  );
  const prefixes = read.flatMap((found) => (found ? [found[1] ?? found[2]] : []));
  const doubt = read.includes(null) ? 'a match condition other than request.path.startsWith' : undefined;
  if (doubt) reading.notModelled(place.at('matchCondition'), doubt);
  return {
    prefixes,
    holds(exchange: Exchange): boolean {
      if (read.length === 0 || prefixes.some((prefix) => exchange.url.path.startsWith(prefix))) return true;
      if (doubt) exchange.cannotModel(`${doubt} (${place.object})`);
      return false;
    },
  };
}

function callOf(spec: ExtensionSpec, place: Place, only: Selection, objects: ApimObjects): Call[] {
  const reading = new Reading(objects.cluster);
  const standIn = (what: string): Call[] => {
    const filter = reading.standIn('traffic extension', place, what, [spec, only.settings]);
    return [{ ...filter, access: (exchange) => (only.takes(exchange) ? filter.access!(exchange) : undefined) }];
  };

  const { backendRef, metadata = {}, timeout, failOpen = false } = spec;
  if (backendRef?.kind !== APIGEE_BACKEND_SERVICE.kind) return standIn('an extension other than Apigee');
  const owner = objects.resolve(backendRef, place.at('backendRef'), [APIGEE_BACKEND_SERVICE.kind]);
  if (!(owner instanceof Resource)) return owner ? standIn('an ApigeeBackendService that is not in the manifests') : [];

  const events = new Set(
    spec.supportedEvents.map((event) => event.replace(/\B(?=[A-Z])/, '_').toUpperCase() as ExtensionEvent),
  );
  // Google's sample asks for bodies in the metadata as well.
  if (metadata['apigee-request-body'] !== 'true') events.delete('REQUEST_BODY');
  if (metadata['apigee-response-body'] !== 'true') events.delete('RESPONSE_BODY');
  const timeoutMs = timeout ? extensionTimeoutMs(timeout) : EXTENSION_TIMEOUT_MS.max;
  const call = { owner: owner as ProxyOwner, hookup: { place, events, timeoutMs, failOpen, only } };

  if (metadata[PROCESSOR_KEY] !== owner.name) {
    reading.report('apigee-invalid-extension', place.at('metadata'), `metadata.${PROCESSOR_KEY} must be ${owner.name}`);
    return [...standIn('an extension that names another Apigee proxy than its backend'), call];
  }
  return spec.observabilityMode || spec.forwardHeaders
    ? [...standIn('observabilityMode or forwardHeaders'), call]
    : [call];
}
