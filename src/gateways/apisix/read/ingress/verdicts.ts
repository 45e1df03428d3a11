import { closest } from '../../../../manifests/spelling';
import { ANNOTATION_PREFIX, AnnotationName, ANNOTATIONS } from '../../resources/annotations';
import { Plugins } from '../data-plane/config';
import { Translation } from '../translation';
import { Annotations } from './annotations';
import { Verdict, verdictOnForeign } from './foreign-annotations';

/** Reports each annotation of an Ingress that does not do what it says. */
export function judgeAnnotations(annotations: Annotations, plugins: Plugins): void {
  reportEach(annotations.translation, (key, value) =>
    key.startsWith(ANNOTATION_PREFIX)
      ? verdictOnOwn(key.slice(ANNOTATION_PREFIX.length), value, annotations)
      : verdictOnForeign(key, value, annotations, plugins),
  );
}

/** For a route of another kind: annotations are read on an Ingress only. */
export function judgeStrayAnnotations(translation: Translation): void {
  const annotations = new Annotations(translation);
  reportEach(translation, (key, value) => {
    const plugins = new Map(translation.routes.flatMap((route) => [...route.plugins]));
    const verdict = verdictOnForeign(key, value, annotations, plugins);
    return verdict && { ...verdict, message: `${key} does nothing on this kind of object` };
  });
}

function reportEach(translation: Translation, judge: (key: string, value: string) => Verdict | undefined): void {
  const { resource } = translation;
  for (const [key, value] of Object.entries(resource.annotations)) {
    const verdict = judge(key, value);
    if (!verdict) continue;
    const code = verdict.losesProtection ? 'apisix-protection-lost' : 'apisix-annotation-ignored';
    translation.report(code, resource.atAnnotation(key), verdict.message);
  }
}

function verdictOnOwn(name: string, value: string, annotations: Annotations): Verdict | undefined {
  const annotation = ANNOTATIONS.get(name);
  if (!annotation) return verdictOnUnknown(name);

  const { isSwitch, needs, hiddenBy, protects: losesProtection } = annotation;
  const valueOf = (other: string) => annotations.text(other as AnnotationName);
  const isSet = (other: string) => (ANNOTATIONS.get(other)!.isSwitch ? valueOf(other) === 'true' : valueOf(other));
  const fault = (message: string) => ({ losesProtection, message: `${name} ${message}` });

  if (isSwitch && value === 'false') return undefined;
  if (isSwitch && value !== 'true') return fault(`is on only for "true", not ${JSON.stringify(value)}`);
  if (/^[\s,]*$/.test(value)) return losesProtection ? fault('is empty') : undefined;
  if (needs && !isSet(needs) && valueOf(needs) !== 'false') return fault(`does nothing without ${needs}`);
  return hiddenBy && isSet(hiddenBy) ? { message: `${name} does nothing beside ${hiddenBy}` } : undefined;
}

function verdictOnUnknown(name: string): Verdict {
  const meant = closest(name.replace('whitelist', 'allow-list').replace('blacklist', 'block-list'), ANNOTATIONS.keys());
  return {
    losesProtection: meant ? ANNOTATIONS.get(meant)!.protects : /auth|limit|list-source|ssl-redirect/.test(name),
    message: `${name} is not an annotation of APISIX.${meant ? ` Did you mean "${meant}"?` : ''}`,
  };
}
