import { ensureValue } from '../../../constructs/arguments';
import { instanceOf } from '../../../constructs/shapes';
import { isVariableName, wholeHeader } from '../emit/conditions';
import { Prop } from '../resources';

/** A text that is either fixed or read from one of Apigee's flow variables. */
export class FlowValue {
  /** This text. */
  public static literal(text: string): FlowValue {
    return new FlowValue({ value: text });
  }

  /** The value of a flow variable, such as `apiproduct.name`; or the fallback where it is not set. */
  public static variable(name: string, fallback?: string): FlowValue {
    return new FlowValue({ ref: variableName('a flow variable', name), value: fallback });
  }

  /** The whole value of a request header; or the fallback where there is none. */
  public static header(name: string, fallback?: string): FlowValue {
    return FlowValue.variable(wholeHeader(plainName("a header's name", name)), fallback);
  }

  /** @internal */
  public readonly _prop: Prop;

  private constructor(prop: Prop) {
    this._prop = prop;
  }
}

export const FLOW_VALUE = instanceOf(FlowValue, "a FlowValue, such as FlowValue.literal('text')");

export function variableName(what: string, name: string): string {
  const fits = typeof name === 'string' && name.split('.').every(isVariableName);
  ensureValue(fits, what, name, 'be letters, digits, dashes and underscores, with dots between its parts');
  return name;
}

/** The name of a header, as one part of a flow variable. */
export function plainName(what: string, name: string): string {
  ensureValue(isVariableName(name), what, name, 'be letters, digits, dashes and underscores');
  return name.toLowerCase();
}
