import { withoutTrailingSlash } from '../proxy/url';
import { urlPath } from './arguments';
import { PathIntent } from './intent';
import { instanceOf } from './shapes';

/** The paths that a route takes. An exact path beats a prefix, and a longer prefix a shorter one. */
export class PathMatch {
  /** This path and everything below it, in whole segments: `/api` takes `/api/cart`, but not `/apiary`. */
  public static prefix(path: string): PathMatch {
    return new PathMatch({ kind: 'prefix', value: withoutTrailingSlash(urlPath('a prefix', path)) || '/' });
  }

  /** This path alone. A trailing slash counts. */
  public static exact(path: string): PathMatch {
    return new PathMatch({ kind: 'exact', value: urlPath('an exact path', path) });
  }

  /** @internal */
  public readonly _intent: PathIntent;

  private constructor(intent: PathIntent) {
    this._intent = intent;
  }
}

/** Whether `outer` takes every path that `inner` does. */
export function coversPath(outer: PathIntent, inner: PathIntent): boolean {
  if (outer.kind === 'exact') return inner.kind === 'exact' && inner.value === outer.value;
  return outer.value === '/' || inner.value === outer.value || inner.value.startsWith(`${outer.value}/`);
}

export const PATH_MATCH = instanceOf(PathMatch, "a PathMatch, such as PathMatch.prefix('/api')");
