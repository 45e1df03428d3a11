import type { FieldPath } from '../../../../../manifests/schema';
import { isRecord, validate } from '../../../../../manifests/validate';
import type { Doubts } from '../../../../../proxy/deadline';
import { JSON_SCHEMA } from '../../../resources/plugins/json-schema';
import type { PluginReader } from '../plugin';
import { Check, Compiler, firstFault } from './check';
import { combinationChecks } from './combinations';
import { arrayChecks, containsCheck, objectChecks } from './tables';
import { finalChecks, typeCheck, valueChecks } from './values';

const PASS: Check = () => undefined;

/** References can loop, or double at each step. The most that are followed for one value. */
const MOST_REFERENCES = 100_000;
/** The levels of schema that the open references lead through, which must fit on the stack. */
const MOST_DEPTH = 400;
const LEVELS_OF_A_REFERENCE = 4;

/**
 * A JSON Schema as APISIX applies it. Its validator stops at the first fault and sends that to the client, so the
 * order of the keywords and the wording are part of the gateway's behaviour.
 */
export class Validator implements Compiler {
  private readonly referred = new Map<string, Check>();
  private readonly check: Check;
  private followed = 0;
  private depth = 0;

  /** `field` is where the plugin's config has the schema. */
  constructor(
    private readonly root: unknown,
    private readonly reader: PluginReader,
    private readonly field: string,
  ) {
    this.check = this.compile(root, []);
  }

  /** Undefined for a valid value, whose defaults are then filled in. */
  public faultOf(value: unknown, doubts: Doubts): string | undefined {
    this.followed = 0;
    return this.check(value, doubts);
  }

  public compile(given: unknown, path: FieldPath): Check {
    if (typeof given === 'boolean') return given ? PASS : () => 'expect false always';
    const { value: schema, problems } = validate(JSON_SCHEMA, given, { confidential: this.reader.isConfidential });
    for (const problem of problems) this.reader.refuse(problem.message, this.field, ...path, ...problem.path);
    if (!schema || problems.length > 0) return PASS;

    if (schema.$ref !== undefined) return this.follow(schema.$ref, path);
    const site = { schema, path, compiler: this };
    return firstFault([
      typeCheck(site),
      ...objectChecks(site),
      ...arrayChecks(site),
      ...valueChecks(site),
      ...combinationChecks(site),
      ...finalChecks(site),
      containsCheck(site),
    ]);
  }

  public pattern(source: string, path: FieldPath) {
    return this.reader.uncheckedPattern(source, this.field, ...path);
  }

  private follow(reference: string, path: FieldPath): Check {
    const steps = reference.split('/').slice(1).map(unescapeStep);
    const target = /^#(?:\/|$)/.test(reference) ? steps.reduce(childOf, this.root) : undefined;
    if (target === undefined) {
      const what = `the $ref ${this.reader.quoted(reference)}, which is no pointer into its own schema,`;
      this.reader.doubt(what, this.field, ...path, '$ref');
      return (_, doubts) => void doubts.cannotModel('a $ref of request-validation');
    }
    const giveUp: Check = (_, doubts) => void doubts.cannotModel('a JSON Schema whose references go on for too long');
    if (!this.referred.has(reference)) {
      // The target may refer to itself.
      this.referred.set(reference, PASS);
      this.referred.set(
        reference,
        this.depth < MOST_DEPTH ? this.below(path, () => this.compile(target, steps)) : giveUp,
      );
    }
    return (value, doubts) => {
      if (++this.followed > MOST_REFERENCES || this.depth >= MOST_DEPTH) return giveUp(value, doubts);
      return this.below(path, () => this.referred.get(reference)!(value, doubts));
    };
  }

  private below<T>(path: FieldPath, work: () => T): T {
    const levels = Math.max(path.length, LEVELS_OF_A_REFERENCE);
    this.depth += levels;
    const result = work();
    this.depth -= levels;
    return result;
  }
}

function unescapeStep(step: string): string {
  return step.replaceAll('~1', '/').replaceAll('~0', '~');
}

function childOf(holder: unknown, key: string): unknown {
  const isTable = isRecord(holder) || Array.isArray(holder);
  return isTable && Object.hasOwn(holder, key) ? (holder as Record<string, unknown>)[key] : undefined;
}
