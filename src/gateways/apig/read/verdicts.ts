import { isControllerPrefix, protects, soundsProtective, SWITCHED_OFF } from '../../../manifests/annotation-names';
import { closest, didYouMean } from '../../../manifests/spelling';
import { lazy } from '../../../proxy/lazy';
import {
  Annotation,
  AnnotationName,
  ANNOTATIONS,
  EXTENSION_PREFIX,
  isAnnotationName,
  MATCH_ANNOTATION,
  MSE_PREFIX,
  NGINX_PREFIX,
  OPEN_SOURCE_PREFIX,
  PREFIXES,
} from '../resources/annotations';
import { IGNORED_ANNOTATIONS } from '../resources/ignored-annotations';
import { Annotations, isReadUnder, parseValue, splitKey } from './annotations';
import { isPluginAnnotation } from './filters/plugins';
import { FindingCode } from './findings';

type Verdict = readonly [code: FindingCode, message: string];

const LOSS_CODES = {
  protection: 'apig-lost-protection',
  snippet: 'apig-snippet',
  behaviour: 'apig-ignored-annotation',
  tuning: 'apig-nginx-tuning',
} as const;

const EXPECTED = { int: 'a whole number, with no unit', bool: '"true" or "false"' } as Record<string, string>;

const ignoredByName = lazy(
  () => new Map(IGNORED_ANNOTATIONS.flatMap((entry) => entry.names.map((name) => [name, entry] as const))),
);

/** Reports each annotation that does not do what it says. One that gets no finding works. */
export function judgeAnnotations(annotations: Annotations): void {
  for (const [key, raw] of Object.entries(annotations.ingress.annotations)) {
    const verdict = verdictOn(key, raw, annotations);
    if (verdict) annotations.report(verdict[0], annotations.ingress.atAnnotation(key), verdict[1]);
  }
}

function lossOf(name: string, otherwise: FindingCode): FindingCode {
  return protects(name) ? 'apig-lost-protection' : otherwise;
}

function verdictOn(key: string, raw: string, annotations: Annotations): Verdict | undefined {
  const { prefix, name } = splitKey(key);
  if (!PREFIXES.includes(prefix)) return verdictOnForeign(prefix, name, annotations);
  if (isAnnotationName(name)) return verdictOnKnown(prefix, name, raw, annotations);

  if (MATCH_ANNOTATION.test(name) || isPluginAnnotation(name)) {
    if (prefix === NGINX_PREFIX) return ['apig-unknown-annotation', `${key} is read only under ${OPEN_SOURCE_PREFIX}/`];
    return isPluginAnnotation(name) ? undefined : ['apig-undocumented-annotation', `${key} is not documented for APIG`];
  }

  const ignored = ignoredByName().get(name);
  if (ignored) {
    const isMoot = ignored.loses === 'protection' && (SWITCHED_OFF.test(raw) || isImplied(name, raw, annotations));
    return [LOSS_CODES[isMoot ? 'behaviour' : ignored.loses], `${key} is ignored. ${ignored.advice}`];
  }

  const names = [...Object.keys(ANNOTATIONS), ...ignoredByName().keys()];
  const message = `${key} is not an annotation of APIG or of ingress-nginx.${didYouMean(name, names)}`;
  return [lossOf(closest(name, names) ?? name, 'apig-unknown-annotation'), message];
}

/** APIG always demands the certificate once it has a CA. */
function isImplied(name: string, raw: string, annotations: Annotations): boolean {
  return name === 'auth-tls-verify-client' && raw === 'on' && annotations.isOn('auth-tls-secret');
}

/** Other tools' annotations are none of our business, unless they look meant for a gateway. */
function verdictOnForeign(prefix: string, name: string, annotations: Annotations): Verdict | undefined {
  const isOurName = isAnnotationName(name) || ignoredByName().has(name);
  const isForGateway =
    isControllerPrefix(prefix) ||
    prefix === 'k8s.apisix.apache.org' ||
    (isOurName && (prefix === '' || prefix === 'kubernetes.io' || closest(prefix, PREFIXES) !== undefined));
  if (!isForGateway) return undefined;

  const key = prefix ? `${prefix}/${name}` : name;
  const hint = isAnnotationName(name) ? ` Did you mean "${ANNOTATIONS[name].prefix}/${name}"?` : '';
  const guards = protects(name) || (!isOurName && soundsProtective(name));
  const code = guards && !annotations.isOn(name) ? 'apig-lost-protection' : 'apig-unknown-annotation';
  return [code, `${key} is inert, since APIG does not read its prefix.${hint}`];
}

function verdictOnKnown(
  prefix: string,
  name: AnnotationName,
  raw: string,
  annotations: Annotations,
): Verdict | undefined {
  const annotation = ANNOTATIONS[name];
  const key = `${prefix}/${name}`;
  const used = annotations.given(name);
  const unlessReplaced = (code: FindingCode) => (used === undefined ? lossOf(name, code) : code);

  if (!isReadUnder(prefix, name)) {
    return [unlessReplaced('apig-unknown-annotation'), `${key} is read only as ${annotation.prefix}/${name}`];
  }
  const value = parseValue(annotation, raw);
  if (isPluginAnnotation(name, raw)) return undefined;
  if (value === undefined) {
    return [
      unlessReplaced('apig-unreadable-value'),
      `${key} is ${JSON.stringify(raw)}, and must be ${expected(annotation)}`,
    ];
  }
  if (value === '' && used === undefined)
    return protects(name) ? ['apig-lost-protection', `${key} is empty`] : undefined;
  if (value !== used) return ['apig-unused-setting', `${key} is outranked by the same name under another prefix`];
  if (annotation.type === 'text' && String(value).endsWith('\n')) {
    return [
      lossOf(name, 'apig-unreadable-value'),
      `${key} ends in a line break, which the gateway keeps: write it with |-`,
    ];
  }
  if (annotation.needs && !annotation.needs.some((needed) => annotations.isOn(needed))) {
    return [lossOf(name, 'apig-unused-setting'), `${key} does nothing without ${annotation.needs.join(' or ')}`];
  }
  if (annotation.prefix === OPEN_SOURCE_PREFIX)
    return ['apig-undocumented-annotation', `${key} is not documented for APIG`];
  if (prefix === MSE_PREFIX) {
    return [
      'apig-undocumented-annotation',
      `${key} has the prefix of APIG's forerunner: write ${EXTENSION_PREFIX}/${name}`,
    ];
  }
  return undefined;
}

function expected({ type, values }: Annotation): string {
  return values ? `one of ${values.join(', ')}` : EXPECTED[type];
}
