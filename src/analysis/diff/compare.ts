import { ChangeKind, DiffReport } from './change';
import { Acceptance, accepting } from './report/accepted';
import { changesOf } from './report/changes';
import { callsChangedService, withServices } from './services';
import { Both, both, pairUp, SIDES } from './sides';
import { errorNotes, unknownSigns } from './signs/findings';
import { MigrationSurvey } from './signs/migration';
import { certificateSigns } from './signs/model-signs';
import { OneVendorSurvey } from './signs/one-vendor';
import type { Sign } from './signs/sign';
import { Side, Target } from './trials/target';
import type { Document } from '../../manifests/document';
import { didYouMean } from '../../manifests/spelling';
import { InputError } from '../../proxy/input-error';
import type { ClientRequest } from '../../proxy/messages';
import { routesOf } from '../../simulator/inventory';
import { whyNoGateway } from '../../simulator/manifest-notes';
import { Request, withAllHeaders } from '../../simulator/request';
import type { World } from '../../simulator/world';

export interface Input {
  readonly documents: readonly Document[];
  readonly world: World;
}

export interface CompareOptions {
  /** The user's own, which are sent as well. */
  readonly requests?: readonly Request[];
  readonly acceptances?: readonly Acceptance[];
  /** Up to this many routes, all are probed, and not only those whose models differ. */
  readonly probeAllUpTo?: number;
}

const PROBE_ALL_UP_TO = 40;

/**
 * Finds every way in which the new manifests behave otherwise than the old. `search/` decides what to send, `trials/`
 * sends it to both sides, `signs/` judges what came of it, and `report/` groups and words that.
 */
export function compare(inputs: Both<Input>, options: CompareOptions = {}): DiffReport {
  const { requests = [], acceptances = [] } = options;
  const notes = new Set<string>();
  const sides = sidesOf(withServices(inputs, notes));
  const targets = both((side) => sides[side].targets);
  checkVias(requests, targets);
  const { pairs, left } = pairUp(
    targets,
    ({ vendor, proxy }) => `${vendor.name} ${proxy.names[0]}`,
    ({ proxy }) => String([...new Set(routesOf([proxy]).map(({ host }) => host))].sort()),
    ({ vendor }) => vendor,
    () => 'any',
  );

  const probeAllUpTo = callsChangedService(sides) ? Infinity : (options.probeAllUpTo ?? PROBE_ALL_UP_TO);
  const hasSeveral = SIDES.some((side) => targets[side].length > 1);
  const ofPairs = pairs.flatMap((pair) => {
    const signs = signsOf(pair, requests, probeAllUpTo, notes);
    const via = viaOf(pair);
    return hasSeveral ? signs.map((sign) => ({ ...sign, via })) : signs;
  });
  const signs = [...ofPairs, ...left.before.map(removalOf), ...left.after.map(additionOf)];
  const changes = changesOf(sides, [...signs, ...unknownSigns(sides, signs)]);
  return accepting(changes, [...errorNotes(sides), ...notes], acceptances);
}

/** Manifests that no reader recognises, such as none at all, are read as the other side's gateway would read them. */
function sidesOf(inputs: Both<Input>): Both<Side> {
  const given = both((side) => new Side(inputs[side].documents, inputs[side].world));
  const [known] = SIDES.flatMap((side) => given[side].targets);
  if (!known) throw new InputError(`there is nothing to compare: ${whyNoGateway(given.after.compilation)}`);
  return both((side) => {
    const { documents, world, compilation } = given[side];
    if (compilation.gateways.length > 0) return given[side];
    return new Side(documents, { ...world, gateway: known.vendor.name });
  });
}

function checkVias(requests: readonly Request[], targets: Both<Target[]>): void {
  const names = SIDES.flatMap((side) => targets[side].flatMap(({ proxy }) => proxy.names));
  const via = requests.flatMap((request) => request.via ?? []).find((name) => !names.includes(name));
  if (via === undefined) return;
  throw new InputError(`"via" of a request names ${via}, a gateway of neither side.${didYouMean(via, names)}`);
}

/** Those of one gateway and its counterpart. */
function signsOf(pair: Both<Target>, requests: readonly Request[], probeAllUpTo: number, notes: Set<string>): Sign[] {
  const names = SIDES.flatMap((side) => pair[side].proxy.names);
  const isOneVendor = pair.before.vendor === pair.after.vendor;
  const survey = new (isOneVendor ? OneVendorSurvey : MigrationSurvey)(pair, {
    all: SIDES.every((side) => routesOf([pair[side].proxy]).length <= probeAllUpTo),
    requests: requests.filter(({ via }) => via === undefined || names.includes(via)).map(sentAlone),
  });
  const signs = [...survey.signs(), ...certificateSigns(pair)];
  survey.notes.forEach((note) => notes.add(note));

  const { owner } = pair.before.proxy;
  if (!owner || owner.object === pair.after.proxy.owner?.object) return signs;
  const summary = `${owner.object} is gone: deleting it destroys the gateway and its address`;
  if (isOneVendor) signs.push({ kind: ChangeKind.DESTROYED, causes: [owner], summary, data: owner.object });
  else notes.add(`${summary}.`);
  return signs;
}

/** Each request starts afresh, with no cookies, and a redirect is its answer. */
function sentAlone(request: Request): ClientRequest {
  const { url, method, headers, body, clientIp, tls } = withAllHeaders(request);
  return { url, method, headers, body, clientIp, tls };
}

function viaOf(pair: Both<Target>): Both<string> {
  const shared = pair.before.proxy.names.find((name) => pair.after.proxy.names.includes(name));
  return both((side) => shared ?? pair[side].proxy.names[0]);
}

function removalOf({ proxy: { names, owner } }: Target): Sign {
  const summary = `gateway ${names[0]} is gone, with all that it served`;
  const kind = owner ? ChangeKind.DESTROYED : ChangeKind.NO_LONGER_SERVED;
  return { kind, causes: owner ? [owner] : [], summary, data: names[0] };
}

function additionOf({ proxy: { names, owner } }: Target): Sign {
  const summary = `gateway ${names[0]} is new`;
  return { kind: ChangeKind.NEWLY_SERVED, causes: owner ? [owner] : [], summary, data: names[0] };
}
