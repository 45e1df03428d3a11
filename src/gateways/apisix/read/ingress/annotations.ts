import { Place } from '../../../../manifests/resource';
import { ANNOTATION_PREFIX, AnnotationName } from '../../resources/annotations';
import { Code } from '../report';
import { Translation } from '../translation';

/** An Ingress's annotations, as the controller reads them. An empty one counts as absent. */
export class Annotations {
  constructor(public readonly translation: Translation) {}

  public text(name: AnnotationName): string {
    return this.translation.resource.annotations[ANNOTATION_PREFIX + name] ?? '';
  }

  public isOn(name: AnnotationName): boolean {
    return this.text(name) === 'true';
  }

  public list(name: AnnotationName): string[] {
    return this.text(name).split(',').map((item) => item.trim()).filter(Boolean);
  }

  public place(name: AnnotationName): Place {
    return this.translation.resource.atAnnotation(ANNOTATION_PREFIX + name);
  }

  public report(name: AnnotationName, message: string, code: Code = 'apisix-annotation-ignored'): void {
    this.translation.report(code, this.place(name), message);
  }
}

/** As Go reads an integer. */
export function integerOf(text: string): number | undefined {
  return /^[-+]?\d{1,18}$/.test(text) ? Number(text) : undefined;
}
