import { Ingress, IngressPath } from '../../../manifests/ingress';
import { Place } from '../../../manifests/resource';
import { literalStart } from '../../../proxy/pattern';
import { compileWholeRe2, Re2Pattern } from '../../../proxy/re2';
import { ANY_HOST, ANY_PATH, PathRule } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { Annotations } from './annotations';
import { Conditions, conditionsOf, listOf, takesOnlyHttp } from './conditions';
import { redirectOf } from './filters/redirects';
import { backendTarget, destinationsOf, subsetOf, Target } from './targets';

export type PathKind = 'exact' | 'prefix' | 'regex' | 'full regex';

/** One path of one host of an Ingress. */
export interface Rule {
  readonly annotations: Annotations;
  readonly place: Place;
  readonly host: string;
  readonly kind: PathKind;
  /** As written, but for the trailing slash of a prefix other than `/`. */
  readonly path: string;
  /** For the two kinds of pattern, unless it is invalid. */
  readonly pattern?: Re2Pattern;
  readonly conditions: Conditions;
  /** Two rules with one key are duplicates, or a canary and its base. */
  readonly key: string;
  /** The rule's own Service, which `destination` may replace among the targets. */
  readonly backend?: Target;
  readonly targets: readonly Target[];
}

const PATTERN_CHARACTER = /[\\.+*?()|[\]{}^$]/;

export function specOf(annotations: Annotations): Ingress['body']['spec'] {
  return (annotations.ingress as Ingress).body.spec;
}

export function hostsOf(annotations: Annotations): string[] {
  return [...new Set(specOf(annotations).rules.map(({ host }) => host || ANY_HOST))];
}

/** The rules of an Ingress that have somewhere to go. */
export function rulesOf(annotations: Annotations): Rule[] {
  return specOf(annotations).rules.flatMap(({ host, http }, ruleIndex) =>
    (http?.paths ?? []).flatMap((path, pathIndex) => {
      const place = annotations.ingress.at('spec', 'rules', ruleIndex, 'http', 'paths', pathIndex);
      return ruleOf(annotations, host || ANY_HOST, path, place) ?? [];
    }),
  );
}

/** Where `spec.defaultBackend` leads. `destination` speaks for it only if it names no Service. */
export function defaultTargetsOf(annotations: Annotations): readonly Target[] | undefined {
  const { defaultBackend } = specOf(annotations);
  if (!defaultBackend) return undefined;
  const destinations = defaultBackend.service ? undefined : annotations.once(destinationsOf);
  if (destinations) return destinations;
  const target = backendTarget(annotations, defaultBackend, annotations.ingress.at('spec', 'defaultBackend'));
  return target && [target];
}

function ruleOf(annotations: Annotations, host: string, written: IngressPath, place: Place): Rule | undefined {
  const destinations = annotations.once(destinationsOf);
  const conditions = annotations.once(conditionsOf);
  const redirect = annotations.once(redirectOf);
  const backend = backendTarget(annotations, written.backend, place.at('backend'), {
    isReplaced: destinations !== undefined,
    isNeverCalled: redirect && (!redirect.httpOnly || takesOnlyHttp(conditions)),
    subset: annotations.once(subsetOf),
  });
  const targets = destinations ?? (backend && [backend]);
  if (!targets) return undefined;

  const kind = kindOf(annotations, written);
  const path = (kind === 'prefix' ? withoutTrailingSlash(written.path) : written.path) || '/';
  const isPattern = kind === 'regex' || kind === 'full regex';
  const pattern = isPattern ? compileWholeRe2(kind === 'regex' ? `${path}.*` : path) : undefined;
  if (isPattern && !pattern) annotations.breakHosts(place.at('path'), `${path} is not an RE2 pattern`);
  if (!isPattern && /[*([|]|\$$/.test(path)) {
    annotations.report('apig-literal-path', place.at('path'), `${path} matches only that very text`);
  }

  const key = [host, kind, path, ...listOf(conditions).map(({ description }) => description)].join('\n');
  return { annotations, place, host, kind, path, pattern, conditions, key, backend, targets };
}

function kindOf(annotations: Annotations, { path, pathType }: IngressPath): PathKind {
  if (annotations.bool('full-path-regex')) return 'full regex';
  const target = annotations.text('rewrite-target');
  const rewritesByPattern = target !== undefined && (/[$\\]/.test(target) || PATTERN_CHARACTER.test(path));
  if (annotations.bool('use-regex') || rewritesByPattern) return 'regex';
  return pathType === 'Exact' ? 'exact' : 'prefix';
}

export function pathRuleOf({ kind, path, pattern, annotations }: Rule): PathRule {
  if (pattern) return { kind: 'characters', text: literalStart(kind === 'regex' ? `${path}.*` : path), pattern };
  if (kind !== 'exact' && kind !== 'prefix') return ANY_PATH;
  const ignoreCase = annotations.bool('ignore-path-case') || undefined;
  return kind === 'exact'
    ? { kind, text: path, ignoreCase }
    : { kind: 'segments', text: withoutTrailingSlash(path), ignoreCase };
}

export function describeRule({ host, kind, path }: Rule): string {
  return `${kind} ${path} on ${host === ANY_HOST ? 'any host' : host}`;
}
