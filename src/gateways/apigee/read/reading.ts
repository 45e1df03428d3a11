import { Cluster } from '../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import { Place } from '../../../manifests/resource';
import { Filter, notModelledFilter } from '../../../proxy/filter';
import { Prop } from '../resources';
import { compileCondition } from './conditions';
import { ConditionError } from './conditions/syntax';
import { ALWAYS, Test, undecidable } from './conditions/test';
import { APIGEE_FINDINGS } from './findings';
import { Run } from './run';
import { Owner, read, textOf, Variable, variable } from './variables';

/** A text that may depend on flow variables; null if they are unset. */
export type Text = (run: Run) => string | null;

/** A policy, a flow or a step that is being read. It compiles what they have in common, and keeps what it learns. */
export class Reading {
  /** The messages whose bodies it uses. */
  public readonly bodies = new Set<Owner>();
  /** Whether it has a mistake for which Apigee would refuse the whole template. */
  public blocksDeployment = false;

  constructor(public readonly cluster: Cluster) {}

  public report(code: keyof typeof APIGEE_FINDINGS, place: Place, message: string): void {
    this.cluster.report(APIGEE_FINDINGS[code], place, message);
  }

  /** Reports it, and returns what a request that meets it does. */
  public notModelled(place: Place, what: string): (run: Run) => undefined {
    this.cluster.report(COMMON_FINDINGS['not-modelled'], place, what);
    return (run) => void run.exchange.cannotModel(`${what} (${place.object})`);
  }

  /** As `notModelled`, for what happens outside a flow. */
  public standIn(name: string, place: Place, what: string, settings?: unknown): Filter {
    this.notModelled(place, what);
    return notModelledFilter(name, what, place, settings);
  }

  /** Reports a setting that Apigee would refuse. What then becomes of the traffic is not known. */
  public refuse(code: keyof typeof APIGEE_FINDINGS, place: Place, message: string): void {
    this.report(code, place, message);
    this.blocksDeployment = true;
  }

  public variable(name: string, place: Place): Variable {
    const found = variable(name);
    if (found.unmodelled) this.notModelled(place, found.unmodelled);
    if (found.body) this.bodies.add(found.body);
    return found;
  }

  /** A variable that is written to. */
  public target(name: string, place: Place): Variable {
    const found = this.variable(name, place);
    if (found.unwritable) this.notModelled(place, found.unwritable);
    if (found.isProtected) this.report('apigee-protected-header', place, `it sets ${name}`);
    return found;
  }

  public prop({ value, ref }: Prop, place: Place): Text {
    const literal = value ?? null;
    if (!ref) return () => literal;
    const source = this.variable(ref, place.at('ref'));
    return (run) => textOf(read(source, run)) ?? literal;
  }

  /** A text with `{variable}` in it. `whenUnset` gives what stands in for one that has no value. */
  public template(text: string, place: Place, whenUnset: (run: Run, name: string) => string): (run: Run) => string {
    const parts = text.split(/\{([\w.-]+)\}/).map((part, index) => (index % 2 ? this.variable(part, place) : part));
    const fill = (part: string | Variable, run: Run) =>
      typeof part === 'string' ? part : (textOf(read(part, run)) ?? whenUnset(run, part.name));
    if (/\{\w+\(/.test(text)) {
      const record = this.notModelled(place, 'a function in a message template');
      return (run) => record(run) ?? text;
    }
    return (run) => parts.map((part) => fill(part, run)).join('');
  }

  /** No condition always holds. */
  public condition(text: string | undefined, place: Place): Test {
    if (!text?.trim()) return ALWAYS;
    try {
      return compileCondition(text, {
        variable: (name) => this.variable(name, place),
        ambiguous: (why) => this.report('apigee-ambiguous-condition', place, why),
        unknown: (what) => this.notModelled(place, what),
      });
    } catch (error) {
      if (!(error instanceof ConditionError)) throw error;
      this.refuse('apigee-invalid-condition', place, error.message);
      return undecidable(`a condition that is not valid (${place.object})`);
    }
  }
}
