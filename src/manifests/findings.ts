import { Place } from './resource';

/** A kind of mistake. Lost protection, and an object that is not served, are errors. */
export interface FindingKind {
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'info';
  /** What it does to traffic, in a sentence. */
  readonly effect: string;
  /** What to do about it, in a sentence. */
  readonly fix: string;
}

export type FindingTable = Readonly<Record<string, FindingKind>>;

/** One occurrence, as a reader reports it. */
export interface Report {
  readonly kind: FindingKind;
  readonly place: Place;
  /** What is wrong here, with the values at fault. Never a credential. */
  readonly message: string;
}

export function defineFindings<Code extends string>(table: Record<Code, Omit<FindingKind, 'code'>>) {
  const entries = Object.entries<Omit<FindingKind, 'code'>>(table).map(([code, kind]) => [code, { code, ...kind }]);
  return Object.fromEntries(entries) as Readonly<Record<Code, FindingKind>>;
}

export const WAIVER_PREFIX = 'cdk8s-gateway/waive.';

/** The reason given in the object's `cdk8s-gateway/waive.CODE` annotation, if it has one. */
export function waiverOf({ kind, place }: Report): string | undefined {
  return place.resource.annotations[WAIVER_PREFIX + kind.code]?.trim() || undefined;
}

/** What can go wrong on any gateway. */
export const COMMON_FINDINGS = defineFindings({
  'invalid-object': {
    severity: 'error',
    effect: 'The API server refuses the object, so none of it is served.',
    fix: 'Correct the field.',
  },
  'removed-api-version': {
    severity: 'error',
    effect: 'No current cluster serves this apiVersion, so the object is refused.',
    fix: 'Move to the current apiVersion and its field names.',
  },
  'unverified-field': {
    severity: 'warning',
    effect: 'The kind has no public schema, and no known sample has this field: a cluster may refuse or drop it.',
    fix: 'Check the spelling, and try it on a cluster.',
  },
  'duplicate-object': {
    severity: 'warning',
    effect: 'Two different objects have one name, and the one applied last replaces the other.',
    fix: 'Rename or remove one of them.',
  },
  'missing-service': {
    severity: 'error',
    effect: 'Requests for this backend fail, or go to other backends.',
    fix: 'Add the Service or correct its name. If it is made elsewhere, declare it as external.',
  },
  'missing-port': {
    severity: 'error',
    effect: 'Requests for this backend fail, or go to other backends.',
    fix: "Use one of the Service's own ports, not a targetPort.",
  },
  'missing-secret': {
    severity: 'error',
    effect: 'What needs the Secret is not served, or is served without protection.',
    fix: 'Add the Secret or correct its name. If it is made elsewhere, declare it as external.',
  },
  'not-modelled': {
    severity: 'info',
    effect: 'The simulator cannot evaluate this, so a test of a request that it bears on fails.',
    fix: 'Test this part on a real gateway.',
  },
});
