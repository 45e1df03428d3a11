import type { Change, DiffReport } from '../change';
import { displayName, readText } from '../../../manifests/files/paths';
import { Infer, integer, list, nullable, object, required, string, withRule } from '../../../manifests/schema';
import { printable } from '../../../simulator/describe';
import { parseOwnFile } from '../../../simulator/scenario-file';

const VERSION = 1;

const ACCEPTANCE = object({
  id: required(withRule(string(), 'must be the 12 characters that diff printed', (id) => /^[\da-f]{12}$/.test(id))),
  summary: nullable(string('What the change is, for readers. It is not compared.')),
  reason: nullable(string('Why it is accepted.')),
});

const ACCEPTED_FILE = object({
  version: required(
    withRule(integer(), `must be ${VERSION}: this cdk8s-gateway reads no other`, (version) => version === VERSION),
  ),
  accepted: nullable(list(ACCEPTANCE)),
});

export type Acceptance = Infer<typeof ACCEPTANCE>;

export function readAccepted(file: string): readonly Acceptance[] {
  return parseOwnFile(ACCEPTED_FILE, displayName(file), readText(file)).value.accepted ?? [];
}

/** Sets the accepted changes aside, and tells of acceptances that fit no change. */
export function accepting(
  changes: readonly Change[],
  notes: readonly string[],
  acceptances: readonly Acceptance[],
): DiffReport {
  const acceptedIds = new Set(acceptances.map(({ id }) => id));
  const foundIds = new Set(changes.map(({ id }) => id));
  const stale = acceptances.filter(({ id }) => !foundIds.has(id));
  return {
    changes: changes.filter(({ id }) => !acceptedIds.has(id)),
    accepted: changes.filter(({ id }) => acceptedIds.has(id)),
    notes: [...notes, ...stale.map(({ id, summary }) => `Accepted, but no longer found: ${summary ?? id}.`)],
  };
}

/** A file that accepts all of a report's changes, and keeps the reasons that were given before. */
export function acceptedFile({ changes, accepted }: DiffReport, earlier: readonly Acceptance[] = []): string {
  const reasons = new Map(earlier.map(({ id, reason }) => [id, reason]));
  const entries = [...new Map([...accepted, ...changes].map((change) => [change.id, change])).values()].flatMap(
    ({ id, summary }) => [
      `  - id: ${JSON.stringify(id)}`,
      `    summary: ${JSON.stringify(printable(summary))}`,
      `    reason: ${JSON.stringify(reasons.get(id) ?? '')}`,
    ],
  );
  return [`version: ${VERSION}`, entries.length > 0 ? 'accepted:' : 'accepted: []', ...entries, ''].join('\n');
}
