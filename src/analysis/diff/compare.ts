import { ChangeKind } from './change';
import { GatewaySearch } from './signs/gateway-signs';
import { Both, both, pairUp, SIDES } from './sides';
import type { Sign } from './signs/sign';
import { Side, Target } from './trials/target';
import { unknownSigns } from './signs/unknowns';
import type { Document } from '../../manifests/document';
import { InputError } from '../../proxy/input-error';
import { whyNoGateway } from '../../simulator/manifest-notes';
import type { Request } from '../../simulator/request';
import type { World } from '../../simulator/world';

export interface Input {
  readonly documents: readonly Document[];
  readonly world: World;
}

export interface CompareOptions {
  /** The user's own, which are sent as well. */
  readonly requests?: readonly Request[];
  /** Up to this many routes, all are probed, and not only those whose models differ. */
  readonly probeAllUpTo?: number;
}

export interface Search {
  readonly sides: Both<Side>;
  readonly signs: readonly Sign[];
  readonly notes: readonly string[];
}

const PROBE_ALL_UP_TO = 40;

/** Finds every sign that the new manifests behave otherwise than the old. */
export function search(
  inputs: Both<Input>,
  { requests = [], probeAllUpTo = PROBE_ALL_UP_TO }: CompareOptions = {},
): Search {
  const sides = sidesOf(inputs);
  const targets = both((side) => sides[side].targets);
  const { pairs, left } = pairUp(
    targets,
    ({ vendor, proxy }) => `${vendor.name} ${proxy.names[0]}`,
    hostsOf,
    ({ vendor }) => vendor,
    () => 'any',
  );
  const hasSeveral = SIDES.some((side) => targets[side].length > 1);
  const signs: Sign[] = [];
  const notes = new Set<string>();

  for (const pair of pairs) {
    const names = SIDES.flatMap((side) => pair[side].proxy.names);
    const gateway = new GatewaySearch(pair, {
      all: SIDES.every((side) => routeCount(pair[side]) <= probeAllUpTo),
      requests: requests.filter(({ via }) => via === undefined || names.includes(via)),
    });
    const via = hasSeveral
      ? (pair.before.proxy.names.find((name) => pair.after.proxy.names.includes(name)) ?? pair.after.proxy.names[0])
      : undefined;
    for (const sign of gateway.signs()) signs.push({ ...sign, via });
    gateway.notes.forEach((note) => notes.add(note));

    const { owner } = pair.before.proxy;
    if (!owner || owner.object === pair.after.proxy.owner?.object) continue;
    const summary = `${owner.object} is gone: deleting it destroys the gateway and its address`;
    if (pair.before.vendor === pair.after.vendor) signs.push({ kind: ChangeKind.DESTROYED, causes: [owner], summary });
    else notes.add(`${summary}.`);
  }
  signs.push(...left.before.map(removalOf), ...left.after.map(additionOf));
  return { sides, signs: [...signs, ...unknownSigns(sides, signs)], notes: [...notes] };
}

/** Manifests that no reader recognises, such as none at all, are read as the other side's gateway would read them. */
function sidesOf(inputs: Both<Input>): Both<Side> {
  const given = both((side) => new Side(inputs[side].documents, inputs[side].world));
  const [known] = SIDES.flatMap((side) => given[side].targets);
  if (!known) throw new InputError(`there is nothing to compare: ${whyNoGateway(given.after.compilation)}`);
  return both((side) => {
    const { documents, world, compilation } = given[side];
    return compilation.gateways.length > 0
      ? given[side]
      : new Side(documents, { ...world, gateway: known.vendor.name });
  });
}

function routeCount({ proxy }: Target): number {
  return proxy.listeners.reduce((count, { router }) => count + router.routes.length, 0);
}

function hostsOf({ proxy }: Target): string {
  return String([...new Set(proxy.listeners.flatMap(({ router }) => router.routes.map(({ host }) => host)))].sort());
}

function removalOf({ proxy: { names, owner } }: Target): Sign {
  const summary = `gateway ${names[0]} is gone, with all that it served`;
  if (!owner) return { kind: ChangeKind.NO_LONGER_SERVED, causes: [], summary };
  return { kind: ChangeKind.DESTROYED, causes: [owner], summary };
}

function additionOf({ proxy: { names, owner } }: Target): Sign {
  return { kind: ChangeKind.NEWLY_SERVED, causes: owner ? [owner] : [], summary: `gateway ${names[0]} is new` };
}
