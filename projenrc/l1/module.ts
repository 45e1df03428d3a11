import { apiVersionOf, Kind } from '../../src/manifests/kind';
import { classNameOf, EXTRA_FIELDS, keepsExtraFields, pascalCase, propNameOf } from '../../src/manifests/l1';
import { map, Schema } from '../../src/manifests/schema';
import { block, docComment, indent, memberNames } from './text';

/** What a vendor's `l1-sources.ts` exports. */
export interface L1Sources {
  readonly L1_KINDS: readonly Kind[];
  readonly L1_STRUCTS?: Readonly<Record<string, Schema>>;
}

const HEADER = [
  '// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".',
  "import * as cdk8s from 'cdk8s';",
  "import * as constructs from 'constructs';",
  "import { apiObjectProps } from '../../../manifests/l1';",
  "import { L1_KINDS } from './l1-sources';",
];

const METADATA = [
  ...docComment(["The object's name, namespace, labels and annotations."], '- a name made from the construct path'),
  'readonly metadata?: cdk8s.ApiObjectMetadata;',
];

const UNSET = '- left out of the manifest';

/** jsii refuses these, since they clash with methods in Java or C#. */
const FORBIDDEN_PROPS = new Set(['build', 'equals', 'hashcode']);

/** The text of a vendor's `l1.generated.ts`. */
export function renderModule({ L1_KINDS, L1_STRUCTS = {} }: L1Sources): string {
  const module = new Module();
  for (const [name, schema] of Object.entries(L1_STRUCTS)) module.typeOf({ ...schema, title: name }, name);
  for (const kind of L1_KINDS) module.addKind(kind);
  return `${[HEADER, ...module.declarations.values()].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function isRequired(schema: Schema): boolean {
  return schema.required === true && schema.default === undefined;
}

function isStruct(schema: Schema): boolean {
  return schema.type === 'object' && (Object.keys(schema.properties ?? {}).length > 0 || !keepsExtraFields(schema));
}

/** `required()` and its like copy a schema, but the copy shares this part with the original. */
function identityOf(schema: Schema): object {
  return schema.properties ?? schema.enum ?? schema.anyOf ?? schema;
}

function alternativesOf(schema: Schema): Schema[] {
  return schema.anyOf?.flatMap(alternativesOf) ?? [schema];
}

/** The word for an alternative, in the name of its factory. */
function labelOf(schema: Schema): string {
  if (schema.title) return schema.title;
  if (schema.type === 'array') return `${labelOf(schema.items ?? {})}List`;
  if (schema.type === 'string' && schema.enum) return 'Keyword';
  if (schema.type === 'object') return isStruct(schema) ? 'Fields' : 'Map';
  return pascalCase(schema.type === 'integer' ? 'number' : (schema.type ?? 'value'));
}

function isPlain(schema: Schema): boolean {
  if (schema.type === 'array') return isPlain(schema.items ?? {});
  return schema.type !== undefined && schema.type !== 'object' && !schema.enum;
}

/** A declaration without its comments, which two schemas of one title are free to word differently. */
function signatureOf(lines: readonly string[]): string {
  return lines.filter((line) => !/^\s*\/?\*/.test(line)).join('\n');
}

class Module {
  public readonly declarations = new Map<string, string[]>();
  private readonly names = new Map<object, string[]>();

  public addKind(kind: Kind): void {
    const name = classNameOf(kind);
    const optional = Object.values(kind.body.properties ?? {}).some(isRequired) ? '' : ' = {}';
    const members = [
      [
        ...docComment(['The API version and kind that this class writes.']),
        'public static readonly GVK: cdk8s.GroupVersionKind =',
        `  { apiVersion: '${apiVersionOf(kind)}', kind: '${kind.kind}' };`,
      ],
      [
        `constructor(scope: constructs.Construct, id: string, props: ${name}Props${optional}) {`,
        `  super(scope, id, apiObjectProps(scope, id, L1_KINDS, '${name}', props));`,
        '}',
      ],
    ];
    const head = `export class ${name} extends cdk8s.ApiObject`;
    this.add(name, [...docComment([kind.description]), ...block(head, members)]);
    const props = block(`export interface ${name}Props`, [METADATA, ...this.propsOf(kind.body, name)]);
    this.add(`${name}Props`, [...docComment([`Properties of \`${name}\`.`]), ...props]);
  }

  /** The TypeScript type of a schema. What it has to declare is named `pathName`, unless it has a title. */
  public typeOf(schema: Schema, pathName: string): string {
    if (schema.anyOf) return this.choiceType(schema, pathName);
    if (isStruct(schema)) {
      return this.declare(schema, pathName, (name) => block(`export interface ${name}`, this.propsOf(schema, name)));
    }
    switch (schema.type) {
      case 'object':
        return `{ [key: string]: ${this.typeOf(schema.additionalProperties ?? {}, pathName)} }`;
      case 'array':
        return `${this.typeOf(schema.items ?? {}, pathName)}[]`;
      case 'string':
        if (!schema.enum) return 'string';
        return this.declare(schema, pathName, (name) => enumOf(name, schema.enum!.map(String)));
      case 'integer':
        return 'number';
      default:
        return schema.type ?? 'any';
    }
  }

  private propsOf(schema: Schema, owner: string): string[][] {
    const fields = Object.entries(schema.properties ?? {});
    if (keepsExtraFields(schema)) {
      const description = "Fields that have no prop of their own, in the vendor's spelling.";
      fields.push([EXTRA_FIELDS, map(schema.additionalProperties ?? {}, description)]);
    }
    const taken = new Set<string>();
    return fields.map(([field, fieldSchema]) => {
      const prop = propNameOf(field, fieldSchema);
      if (taken.has(prop) || FORBIDDEN_PROPS.has(prop.toLowerCase()) || !/^[a-z]/.test(prop)) {
        throw new Error(`The field ${field} of ${owner} cannot be the prop "${prop}". Give it a propName.`);
      }
      taken.add(prop);
      const type = this.typeOf(fieldSchema, owner + pascalCase(prop));
      const optional = isRequired(fieldSchema) ? '' : '?';
      return [...propComment(field, prop, fieldSchema), `readonly ${prop}${optional}: ${type};`];
    });
  }

  /** Java and Go cannot type a union, so a choice is a class with a factory for each alternative. */
  private choiceType(schema: Schema, pathName: string): string {
    const alternatives = alternativesOf(schema);
    const plainLabels = [...new Set(alternatives.map(labelOf))];
    const plain = alternatives.every(isPlain);
    if (plain && plainLabels.length === 1) return this.typeOf(alternatives[0], pathName);
    // Every choice between the same plain types is one class, such as NumberOrString.
    const shared = plain && !schema.title;
    const sorted = shared ? alternatives.toSorted((a, b) => (labelOf(a) < labelOf(b) ? -1 : 1)) : alternatives;
    const title = shared ? plainLabels.toSorted().join('Or') : schema.title;
    const description = shared ? 'A value that takes one of several types.' : schema.description;
    return this.declare({ ...schema, title, description }, pathName, (name) => this.choiceClass(name, sorted));
  }

  private choiceClass(name: string, alternatives: readonly Schema[]): string[] {
    const factories = new Map<string, string[]>();
    for (const alternative of alternatives) {
      const label = labelOf(alternative);
      factories.set(label, [
        ...docComment([isPlain(alternative) ? undefined : alternative.description]),
        `public static from${label}(value: ${this.typeOf(alternative, name + label)}): ${name} {`,
        `  return new ${name}(value);`,
        '}',
      ]);
    }
    const constructor = ['private constructor(public readonly value: any) {}'];
    return block(`export class ${name}`, [...factories.values(), constructor]);
  }

  private declare(schema: Schema, pathName: string, render: (name: string) => string[]): string {
    const known = this.names.get(identityOf(schema)) ?? [];
    const name = schema.title ?? known[0] ?? pathName;
    if (known.includes(name)) return name;
    // Named before it is rendered, so that a schema can contain itself.
    this.names.set(identityOf(schema), [...known, name]);
    this.add(name, [...docComment([schema.description]), ...render(name)]);
    return name;
  }

  private add(name: string, lines: string[]): void {
    const earlier = this.declarations.get(name);
    if (!earlier) {
      this.declarations.set(name, lines);
    } else if (signatureOf(earlier) !== signatureOf(lines)) {
      throw new Error(`Two different types are both named ${name}. Give one of them another title.`);
    }
  }
}

function enumOf(name: string, values: readonly string[]): string[] {
  const members = memberNames(values).flatMap((member, index) => [
    ...docComment([`Written as \`${JSON.stringify(values[index])}\`.`]),
    `${member} = ${JSON.stringify(values[index])},`,
  ]);
  return [`export enum ${name} {`, ...indent(members), '}'];
}

function propComment(field: string, prop: string, schema: Schema): string[] {
  const numbers = schema.type === 'integer' && schema.enum ? `One of ${schema.enum.join(', ')}.` : undefined;
  const spelling = field === prop ? undefined : `Written as \`${field}\`.`;
  const defaultValue = schema.default === undefined ? UNSET : JSON.stringify(schema.default);
  return docComment([schema.description, numbers, spelling], isRequired(schema) ? undefined : defaultValue);
}
