/** What the readers' findings tell of a change. */
import type { Sign } from './sign';
import { COMMON_FINDINGS, Report, waiverOf } from '../../../manifests/findings';
import type { Place } from '../../../manifests/resource';
import { ChangeKind } from '../change';
import { Prints } from '../search/prints';
import { Both, both, pairUp, unmatched } from '../sides';
import type { Side } from '../trials/target';

const MOST_ERRORS_LISTED = 3;

/** Where what a reader reported as not modelled differs, and no other sign says so. */
export function unknownSigns(sides: Both<Side>, others: readonly Sign[]): Sign[] {
  const prints = new Prints('unordered');
  const reports = reportsOf(sides, ({ kind }) => kind === COMMON_FINDINGS['not-modelled']);
  const differing = unmatched(reports, ({ place }) => `${place.resource.kind} ${prints.ofData(valueAt(place))}`);
  const { pairs, left } = pairUp(
    differing,
    ({ place }) => `${place.object} ${place.path}`,
    ({ place }) => `${place.resource.kind} ${place.path}`,
  );
  const told = new Set(others.flatMap(({ causes }) => causes.map(({ object }) => object)));
  const signOf = (event: string, ...some: Report[]): Sign[] => {
    const causes = some.map(({ place }) => place);
    if (causes.some(({ object }) => told.has(object))) return [];
    const summary = `something that cannot be simulated ${event}: ${some.at(-1)!.message}`;
    return [{ kind: ChangeKind.UNKNOWN_EFFECT, causes, summary, data: [event, causes.map(valueAt)] }];
  };
  return [
    ...pairs.flatMap(({ before, after }) => signOf('differs', before, after)),
    ...left.before.flatMap((report) => signOf('is gone', report)),
    ...left.after.flatMap((report) => signOf('is new', report)),
  ];
}

/** An object that a gateway drops often is why a request is no longer served, or why an edit to it changes nothing. */
export function errorNotes(sides: Both<Side>): string[] {
  const errors = reportsOf(sides, (report) => report.kind.severity === 'error' && !waiverOf(report));
  const { pairs, left } = pairUp(errors, ({ kind, message }) => `${kind.code} ${message}`);
  const kept = pairs.map(({ after }) => after);
  return [...listed('New error', left.after), ...listed('Error on both sides', kept)];
}

function listed(label: string, errors: readonly Report[]): string[] {
  const notes = errors
    .slice(0, MOST_ERRORS_LISTED)
    .map(({ kind, message, place }) => `${label}: ${kind.code} in ${place.describe()}: ${message}.`);
  const rest = errors.length - notes.length;
  return rest > 0 ? [...notes, `${label}: ${rest} more, which the check command lists.`] : notes;
}

function reportsOf(sides: Both<Side>, isWanted: (report: Report) => boolean): Both<Report[]> {
  return both((side) => sides[side].compilation.cluster.reports.filter(isWanted));
}

function valueAt({ resource, path }: Place): unknown {
  const root: unknown = path[0] === 'metadata' ? { metadata: resource } : resource.body;
  const value = path.reduce((parent, key) => (parent as Record<string | number, unknown> | undefined)?.[key], root);
  // An object that has no schema comes whole, with its name.
  return path.length === 0 ? { ...(value as object), metadata: undefined, status: undefined } : value;
}
