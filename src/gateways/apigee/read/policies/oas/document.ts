import { yaml } from '../../../../../manifests/files/js-yaml';
import { parseYaml } from '../../../../../manifests/files/yaml-file';
import { isRecord } from '../../../../../manifests/validate';
import { entryOf } from '../../../../../proxy/collections';
import { InputError } from '../../../../../proxy/input-error';
import { JsonSchemas, SchemaCheck } from './json-schema';

export type Node = Readonly<Record<string, unknown>>;

export class DocumentError extends Error {}

const MAX_REF_HOPS = 100;
/** A schema that has references left is checked under a deadline, which costs far more than the check. */
const MAX_INLINED_REFS = 200;
/** Each may nest as deep as a file can, and together they must fit on the stack. */
const MAX_OPEN_REFS = 10;

/** The references of one schema. */
interface Refs {
  /** The targets that stay references, with their names. */
  readonly names: Map<Node, string>;
  /** The targets that are being inlined. One that leads back to itself cannot be. */
  readonly open: Set<Node>;
  inlined: number;
}

/** The keywords that Apigee checks and that mean the same in JSON Schema. */
const PLAIN_KEYWORDS = [
  ...['format', 'enum', 'pattern', 'required', 'multipleOf', 'uniqueItems', 'minimum', 'maximum'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
];

export function recordOf(value: unknown): Node {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** An OpenAPI 3.0 document. Anything wrong with it is thrown as a DocumentError. */
export class OpenApiDocument {
  public readonly root: Node;
  // Java counts in decimals, so 0.3 is a multiple of 0.1.
  private readonly schemas = new JsonSchemas();

  constructor(text: string) {
    try {
      this.root = recordOf(parseYaml('openApiSpec', text, yaml().CORE_SCHEMA.withTags(yaml().mergeTag)).readings[0][0]);
    } catch (error) {
      throw error instanceof InputError ? new DocumentError(error.message) : error;
    }
    if (!/^3(\.|$)/.test(String(this.root.openapi))) throw new DocumentError('it must start with "openapi: 3.0.x"');
    if (!isRecord(this.root.paths)) throw new DocumentError('it has no paths');
    this.checkRefs(this.root);
  }

  /** The node itself, or what its `$ref` leads to. */
  public resolve(value: unknown): Node {
    let node = recordOf(value);
    for (let hops = 0; typeof node.$ref === 'string'; hops++) {
      if (hops === MAX_REF_HOPS) throw new DocumentError(`the reference ${node.$ref} leads round in a circle`);
      node = this.target(node.$ref);
    }
    return node;
  }

  /** The check, or why there is none. */
  public compile(schema: unknown): SchemaCheck | string {
    const refs: Refs = { names: new Map(), open: new Set(), inlined: 0 };
    const root = this.translate(schema, refs);
    const definitions: Record<string, unknown> = {};
    // The map grows while it is walked, until all that the schema refers to is in it.
    for (const [node, name] of refs.names) definitions[name] = this.translate(node, refs);
    return this.schemas.compile({ ...root, definitions });
  }

  private target(ref: string): Node {
    if (!ref.startsWith('#/')) throw new DocumentError(`the reference ${ref} leaves the document`);
    let node: unknown = this.root;
    for (const step of ref.slice(2).split('/')) {
      const key = step.replace(/%7B/gi, '{').replace(/%7D/gi, '}').replaceAll('~1', '/').replaceAll('~0', '~');
      node = typeof node === 'object' && node !== null && Object.hasOwn(node, key) ? (node as Node)[key] : undefined;
    }
    if (!isRecord(node)) throw new DocumentError(`the reference ${ref} leads nowhere`);
    return node;
  }

  private checkRefs(node: unknown): void {
    if (typeof node !== 'object' || node === null) return;
    this.resolve(node);
    for (const [key, child] of Object.entries(node)) {
      if (!/^(examples?$|x-)/.test(key)) this.checkRefs(child);
    }
  }

  private follow(target: Node, refs: Refs): Node {
    const { names, open } = refs;
    if (names.has(target) || open.has(target) || open.size >= MAX_OPEN_REFS || refs.inlined++ >= MAX_INLINED_REFS) {
      return { $ref: `#/definitions/${entryOf(names, target, () => `schema${names.size}`)}` };
    }
    open.add(target);
    const schema = this.translate(target, refs);
    open.delete(target);
    return schema;
  }

  /** From OpenAPI's dialect to draft 7, leaving out what Apigee does not check. */
  private translate(value: unknown, refs: Refs): Node {
    const node = recordOf(value);
    if (typeof node.$ref === 'string') return this.follow(this.resolve(node), refs);
    const inner = (each: unknown) => this.translate(each, refs);
    const schema = Object.fromEntries(PLAIN_KEYWORDS.filter((key) => key in node).map((key) => [key, node[key]]));
    if (node.type) schema.type = node.nullable === true ? [node.type, 'null'].flat() : node.type;
    if (node.exclusiveMinimum === true && 'minimum' in node) schema.exclusiveMinimum = node.minimum;
    if (node.exclusiveMaximum === true && 'maximum' in node) schema.exclusiveMaximum = node.maximum;
    if (node.additionalProperties === false) schema.additionalProperties = false;
    if (!Array.isArray(node.required)) delete schema.required;
    if (isRecord(node.properties)) {
      schema.properties = Object.fromEntries(Object.entries(node.properties).map(([key, each]) => [key, inner(each)]));
    }
    for (const key of ['items', 'not'].filter((each) => each in node)) schema[key] = inner(node[key]);
    for (const key of ['allOf', 'anyOf', 'oneOf'].filter((each) => each in node))
      schema[key] = listOf(node[key]).map(inner);
    return schema;
  }
}

/** Why a value does not fit a schema, if it does not. The schema is compiled when it is first needed. */
export type Fit = (value: unknown, doubts: Parameters<SchemaCheck>[1]) => string | undefined;

export function fitOf(document: OpenApiDocument, schema: unknown): Fit {
  let check: SchemaCheck | string | undefined;
  return (value, doubts) => {
    check ??= document.compile(schema);
    if (typeof check === 'string') return void doubts.cannotModel(`a schema of an OpenAPI document: ${check}`);
    const [fault] = check(value, doubts);
    return fault && `${fault.instancePath} ${fault.message}`.trim();
  };
}
