import type { Origin } from '../../../proxy/origin';
import type { Route } from '../../../proxy/route';
import { ChangeKind } from '../change';
import type { SettingChange } from '../search/settings';
import type { Both } from '../sides';
import type { Comparison } from '../trials/comparison';
import type { Trial } from '../trials/target';

/** One sign of a change, in one place. Signs with the same cause become one `Change`. */
export interface Sign {
  readonly kind: ChangeKind;
  readonly causes: readonly Origin[];
  /** What it has in common with signs from other objects and settings. */
  readonly commonCause?: string;
  readonly route?: Route;
  readonly settings?: readonly SettingChange[];
  /** What each side calls the gateway that it was seen on, where there are several. */
  readonly via?: Both<string>;
  /** It is left out if another sign tells of the same host. */
  readonly isMinor?: boolean;

  /** The trial that found it. */
  readonly comparison?: Comparison;
  /** A trial that makes it visible, where the comparison found it in the model: a limit, or a rare branch. */
  demonstrate?(): Trial | undefined;

  /** For a sign that no trial found. */
  readonly summary?: string;
  /** Tells it from others of its kind on the same route. Never shown. */
  readonly data?: unknown;
}

const KINDS = Object.values(ChangeKind);

/** Lower is more serious. */
export function rankOf(kind: ChangeKind): number {
  return KINDS.indexOf(kind);
}

/** The objects that hold the settings, or else those of the routes. */
export function causesOf(settings: readonly SettingChange[], routes: readonly Route[]): Origin[] {
  const origins = settings.flatMap((setting) => setting.origins);
  return origins.length > 0 ? origins : routes.map(({ origin }) => origin);
}
