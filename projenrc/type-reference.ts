import * as spec from '@jsii/spec';
import { table } from './markdown';

/** Writes the reference of a type: what it declares, with links to what it inherits. */
export class TypeReference {
  constructor(
    private readonly types: Readonly<Record<string, spec.Type>>,
    /** The address of a type's entry, from the page that is being written. */
    private readonly addressOf: (type: spec.Type) => string,
  ) {}

  public link(type: spec.Type): string {
    return `[${type.name}](${this.addressOf(type)})`;
  }

  public paragraphsOf(type: spec.Type): string[] {
    return [`### ${type.name}`, textOf(type), ...this.membersOf(type)];
  }

  private membersOf(type: spec.Type): string[] {
    if (spec.isEnumType(type)) {
      const rows = type.members.map((member) => [`\`${member.name}\``, textOf(member)]);
      return [table(['member', 'meaning'], rows)];
    }
    return spec.isInterfaceType(type) && type.datatype ? this.struct(type) : this.behaviour(type);
  }

  private struct(type: spec.InterfaceType): string[] {
    const nameOf = ({ name, optional }: spec.Property) => (optional ? `\`${name}\`` : `**\`${name}\`**`);
    const rows = (type.properties ?? []).map((prop) => [
      nameOf(prop),
      this.typeText(prop.type),
      textOf(prop),
      defaultOf(prop),
    ]);
    const inherited = this.ancestorsOf(type).map(
      (parent) => `- From ${this.link(parent)}: ${(parent.properties ?? []).map(nameOf).join(', ')}`,
    );
    return [rows.length > 0 ? table(['prop', 'type', 'meaning', 'default'], rows) : '', inherited.join('\n')];
  }

  private ancestorsOf({ interfaces = [] }: spec.InterfaceType): spec.InterfaceType[] {
    const parents = interfaces.map((fqn) => this.types[fqn]).filter(spec.isInterfaceType);
    return [...new Set(parents.flatMap((parent) => [parent, ...this.ancestorsOf(parent)]))];
  }

  private behaviour(type: spec.ClassType | spec.InterfaceType): string[] {
    const { base, initializer, abstract } = type as spec.ClassType;
    const owner = (member: spec.Method | spec.Property) => `${member.static ? type.name : ''}.${member.name}`;
    const constructor = initializer && !abstract && !initializer.protected ? initializer : undefined;
    const members = [
      ...(constructor ? [`**new ${type.name}**${this.signature(constructor)}`] : []),
      ...(type.methods ?? []).map((method) => `**${owner(method)}**${this.signature(method)}<br>${textOf(method)}`),
      ...(type.properties ?? [])
        .filter(({ overrides }) => !overrides)
        .map((prop) => `**${owner(prop)}**${this.propertyText(prop)}`),
    ];
    const parents = [base ?? [], type.interfaces ?? []].flat().map((fqn) => this.typeText({ fqn }));
    return [parents.length > 0 ? `Extends ${parents.join(', ')}.` : '', members.map((line) => `- ${line}`).join('\n')];
  }

  private propertyText(prop: spec.Property): string {
    const absence = defaultOf(prop) && ` Absent if ${defaultOf(prop)}.`;
    return `${prop.optional ? '?' : ''}: ${this.typeText(prop.type)}<br>${textOf(prop)}${absence}`;
  }

  private signature({ parameters = [], returns }: Pick<spec.Method, 'parameters' | 'returns'>): string {
    const list = parameters.map(({ name, optional, variadic, type }) =>
      variadic ? `...${name}: ${this.typeText(type)}\\[]` : `${name}${optional ? '?' : ''}: ${this.typeText(type)}`,
    );
    return `(${list.join(', ')})${returns ? `: ${this.typeText(returns.type)}` : ''}`;
  }

  private typeText(reference: spec.TypeReference): string {
    if (spec.isPrimitiveTypeReference(reference)) return reference.primitive;
    if (spec.isCollectionTypeReference(reference)) {
      const element = this.typeText(reference.collection.elementtype);
      return reference.collection.kind === spec.CollectionKind.Array ? `${element}\\[]` : `map of ${element}`;
    }
    if (!spec.isNamedTypeReference(reference)) throw new Error('Java and Go cannot type a union or an intersection.');
    const ours = this.types[reference.fqn];
    return ours ? this.link(ours) : reference.fqn;
  }
}

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

function textOf({ docs, parameters = [] }: spec.Documentable & { parameters?: spec.Parameter[] }): string {
  const described = parameters.filter((parameter) => parameter.docs);
  const parts = [docs?.summary, docs?.remarks, ...described.map((one) => `\`${one.name}\`: ${textOf(one)}`)];
  return oneLine(parts.filter(Boolean).join(' '));
}

/** By jsii's convention a default is code, unless it starts with a dash. */
function defaultOf({ docs }: spec.Property): string {
  const text = oneLine(docs?.default ?? '');
  return text.startsWith('- ') ? text.slice(2) : text && `\`${text}\``;
}
