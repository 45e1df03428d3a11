import { IConstruct } from 'constructs';
import { Refusal } from '../../../constructs/emitter';
import { IpRuleIntent, SecretIntent, ServiceTarget } from '../../../constructs/intent';
import { AnnotationName, ANNOTATIONS, AnnotationValues, OPEN_SOURCE_PREFIX } from '../resources/annotations';

/** What the emitter knows of the instance that it writes for. */
export interface InstanceFacts {
  readonly className: string;
  /** Absent for the latest. */
  readonly gatewayVersion?: string;
  readonly undocumentedAnnotations: boolean;
  readonly ipRule?: IpRuleIntent;
  /** Where an Ingress goes that has no Service or Secret to stand beside. */
  readonly namespace?: string;
  /** For an instance that another app owns: what each Ingress must say of it. */
  readonly elsewhere?: {
    readonly external: readonly string[];
    readonly annotations: Record<string, string | undefined>;
  };
}

export function isOlder(version: string | undefined, than: string): boolean {
  return version !== undefined && version.localeCompare(than, 'en', { numeric: true }) < 0;
}

/** The annotations of one Ingress as they are gathered, and what could not be written. */
export class Draft {
  public readonly annotations: Record<string, string | undefined>;
  public readonly references: (ServiceTarget | SecretIntent)[] = [];
  public readonly refusals: Refusal[] = [];

  constructor(
    private readonly scope: IConstruct,
    public readonly namespace: string,
    public readonly instance: InstanceFacts,
  ) {
    this.annotations = { ...instance.elsewhere?.annotations };
  }

  /** Writes what a prop asks for, under the prefix that each annotation needs. */
  public write(prop: string, values: AnnotationValues, scope = this.scope): void {
    for (const name of Object.keys(values) as AnnotationName[]) {
      const value = values[name];
      if (value === undefined) continue;
      const { prefix, since } = ANNOTATIONS[name];
      if (since) this.needsVersion(prop, since, scope);
      this.put(prop, prefix, name, String(value));
    }
  }

  public put(prop: string, prefix: string, name: string, value: string): void {
    if (prefix === OPEN_SOURCE_PREFIX && !this.instance.undocumentedAnnotations) {
      const why = 'it needs annotations of open-source Higress that Alibaba does not document';
      this.refuse(prop, why, 'try them on your instance, and set undocumentedAnnotations: true on the gateway');
    }
    this.annotations[`${prefix}/${name}`] = value;
  }

  public needsVersion(prop: string, since: string, scope = this.scope): void {
    const { gatewayVersion } = this.instance;
    if (isOlder(gatewayVersion, since)) {
      const why = `it needs gateway ${since}, and gatewayVersion is ${gatewayVersion}`;
      this.refuse(prop, why, 'upgrade the instance', scope);
    }
  }

  /** `namespace/name`, noting the object if it is made elsewhere. */
  public refer(object: ServiceTarget | SecretIntent): string {
    this.references.push(object);
    return `${object.namespace ?? this.namespace}/${object.name}`;
  }

  public refuse(prop: string, why: string, wayOut: string, scope = this.scope): void {
    this.refusals.push({ scope, prop, why, wayOut });
  }
}
