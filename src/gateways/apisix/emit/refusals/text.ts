/** Refusals of text that APISIX would not take as text. */
import { IConstruct } from 'constructs';
import { Refusal } from '../../../../constructs/emitter';
import { PathIntent } from '../../../../constructs/intent';
import { needsPatternForm } from '../matching';

/** An escape of anything but a space or a byte outside ASCII, which are all that APISIX is sure to encode again. */
const AMBIGUOUS_ESCAPE = /%(?!20|[89a-f])/i;

export function* headerNameRefusals(scope: IConstruct, prop: string, name: string): Iterable<Refusal> {
  if (!/^[\w-]+$/.test(name)) {
    yield {
      scope,
      prop,
      why: `it has no variable for the header ${name}`,
      wayOut: 'use only letters, digits and dashes',
    };
  }
}

export function* templateRefusals(scope: IConstruct, prop: string, text: string | undefined): Iterable<Refusal> {
  if (text?.includes('$')) {
    yield {
      scope,
      prop,
      why: `it would read the $ in ${JSON.stringify(text)} as a variable`,
      wayOut: 'leave the $ out',
    };
  }
}

export function* escapeRefusals(scope: IConstruct, prop: string, path: string | undefined): Iterable<Refusal> {
  if (path && AMBIGUOUS_ESCAPE.test(path)) {
    const why = `it decodes paths, so the escapes in ${path} would change their meaning`;
    yield { scope, prop, why, wayOut: 'escape only spaces and text outside ASCII' };
  }
}

export function* pathRefusals(scope: IConstruct, prop: string, path: PathIntent): Iterable<Refusal> {
  yield* escapeRefusals(scope, prop, path.value);
  if (needsPatternForm(path) && path.value.includes('/:')) {
    yield { scope, prop, why: `it would read ${path.value} as a pattern`, wayOut: 'start no segment with a colon' };
  }
}
