import { ChangeKind } from '../change';
import { Prints } from '../search/prints';
import { Both, both, SIDES, unmatched } from '../sides';
import type { Sign } from './sign';
import type { Side } from '../trials/target';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import type { Place } from '../../../manifests/resource';

/** Where what a reader reported as not modelled differs, and no other sign says so. */
export function unknownSigns(sides: Both<Side>, others: readonly Sign[]): Sign[] {
  const prints = new Prints('unordered');
  const reports = both((side) =>
    sides[side].compilation.cluster.reports.filter(({ kind }) => kind === COMMON_FINDINGS['not-modelled']),
  );
  const differing = unmatched(reports, ({ place }) => `${place.resource.kind} ${prints.ofData(valueAt(place))}`);
  const told = new Set(others.flatMap(({ causes }) => causes.map(({ object }) => object)));
  return SIDES.flatMap((side) => differing[side])
    .filter(({ place }) => !told.has(place.object))
    .map(({ place }) => ({
      kind: ChangeKind.UNKNOWN_EFFECT,
      causes: [place],
      summary: 'something differs that cannot be simulated',
      data: valueAt(place),
    }));
}

function valueAt({ resource, path }: Place): unknown {
  const root: unknown = path[0] === 'metadata' ? { metadata: resource } : resource.body;
  const value = path.reduce((parent, key) => (parent as Record<string | number, unknown> | undefined)?.[key], root);
  // An object that has no schema comes whole, with its name.
  return path.length === 0 ? { ...(value as object), metadata: undefined, status: undefined } : value;
}
