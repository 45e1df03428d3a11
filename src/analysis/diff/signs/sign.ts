import { ChangeKind, Difference } from '../change';
import type { Comparison } from '../trials/comparer';
import type { SettingChange } from '../search/settings';
import type { Origin } from '../../../proxy/origin';
import type { Route } from '../../../proxy/route';

/** One sign of a change, in one place. Signs with the same cause become one `Change`. */
export interface Sign {
  readonly kind: ChangeKind;
  readonly causes: readonly Origin[];
  readonly route?: Route;
  readonly settings?: readonly SettingChange[];
  /** The gateway that it was seen on, where there are several. */
  readonly via?: string;
  /** What shows it, and for a limit or a rare branch, a series that makes it visible. */
  readonly comparison?: Comparison;
  demonstrate?(): Comparison | undefined;
  /** For a sign that no trial shows. */
  readonly summary?: string;
  readonly differences?: readonly Difference[];
  /** Tells it from other signs with the same summary. Never shown. */
  readonly data?: unknown;
}

/** Lower is more serious. */
export function rankOf(kind: ChangeKind): number {
  return Object.values(ChangeKind).indexOf(kind);
}

/** The objects that hold the settings, or else those of the routes. */
export function causesOf(settings: readonly SettingChange[], routes: readonly Route[]): Origin[] {
  const origins = settings.flatMap((setting) => setting.origins);
  return origins.length > 0 ? origins : routes.map(({ origin }) => origin);
}
