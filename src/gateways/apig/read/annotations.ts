import { Cluster } from '../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import { Place, Resource } from '../../../manifests/resource';
import { Filter, notModelledFilter } from '../../../proxy/filter';
import {
  Annotation,
  AnnotationName,
  ANNOTATIONS,
  isAnnotationName,
  NGINX_PREFIX,
  PREFIXES,
} from '../resources/annotations';
import { FindingCode, FINDINGS } from './findings';

export type Value = string | number | boolean;

interface Entry {
  readonly key: string;
  readonly value: Value;
}

export function splitKey(key: string): { prefix: string; name: string } {
  const slash = key.indexOf('/');
  return { prefix: key.slice(0, Math.max(slash, 0)), name: key.slice(slash + 1) };
}

/** The items of a list, trimmed, without the empty ones. */
export function itemsOf(text: string | undefined, separator: string | RegExp = ','): string[] {
  return text
    ? text
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean)
    : [];
}

export function isReadUnder(prefix: string, name: string): boolean {
  return prefix !== NGINX_PREFIX || (isAnnotationName(name) && ANNOTATIONS[name].shared);
}

/** A value as the controller reads it. Undefined if it cannot. */
export function parseValue({ type, values, anyCase }: Pick<Annotation, 'type' | 'values' | 'anyCase'>, raw: string) {
  if (type === 'int') return /^[-+]?\d{1,18}$/.test(raw) ? Number(raw) : undefined;
  if (type === 'bool')
    return /^(true|True|TRUE|t|T|1|false|False|FALSE|f|F|0)$/.test(raw) ? /^[t1]/i.test(raw) : undefined;
  const text = raw
    .split('\n')
    .map((line) => line.trim())
    .join('\n');
  return values ? values.find((each) => each === text || (anyCase && each.toLowerCase() === text.toLowerCase())) : text;
}

/** The annotations of one Ingress, by name, as the controller reads them. What it cannot read is absent. */
export class Annotations {
  /** Why Envoy refuses the route tables that hold this Ingress. Filled in as the annotations are compiled. */
  public readonly faults: Filter[] = [];
  private readonly entries = new Map<string, Entry>();
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    public readonly cluster: Cluster,
    public readonly ingress: Resource,
  ) {
    const keys = Object.keys(ingress.annotations);
    for (const prefix of PREFIXES) {
      for (const key of keys.filter((each) => each.startsWith(`${prefix}/`))) {
        const name = key.slice(prefix.length + 1);
        const known = isAnnotationName(name) ? ANNOTATIONS[name] : undefined;
        if (this.entries.has(name) || !isReadUnder(prefix, name)) continue;
        const raw = ingress.annotations[key];
        const value = parseValue(known ?? { type: 'text' }, raw) ?? (known?.lenient && raw ? known.default : undefined);
        if (value !== undefined && (value !== '' || name === 'service-subset')) this.entries.set(name, { key, value });
      }
    }
  }

  /** Those that are present, the names outside the table included. */
  public names(): string[] {
    return [...this.entries.keys()];
  }

  /** Whether it is present, and not a switch that is off. */
  public isOn(name: string): boolean {
    return (this.entries.get(name)?.value ?? false) !== false;
  }

  /** Whether the key is there at all, which is all that the controller asks before it takes up some groups. */
  public isWritten(name: AnnotationName): boolean {
    return PREFIXES.some((prefix) => isReadUnder(prefix, name) && `${prefix}/${name}` in this.ingress.annotations);
  }

  public raw(name: string): string | undefined {
    const entry = this.entries.get(name);
    return entry && this.ingress.annotations[entry.key];
  }

  /** The value as it was read, with no default. */
  public given(name: string): Value | undefined {
    return this.entries.get(name)?.value;
  }

  public text(name: AnnotationName): string | undefined {
    return this.valueOrDefault(name) as string | undefined;
  }

  public int(name: AnnotationName): number | undefined {
    return this.valueOrDefault(name) as number | undefined;
  }

  public bool(name: AnnotationName): boolean {
    return this.valueOrDefault(name) === true;
  }

  public list(name: AnnotationName): string[] {
    return itemsOf(this.text(name));
  }

  /** A reference of the form `[namespace/]name`. */
  public reference(name: AnnotationName): { namespace: string; name: string } | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const { prefix, name: objectName } = splitKey(text);
    return { namespace: prefix || this.ingress.namespace, name: objectName };
  }

  /** The values of those annotations of the table that pass a test, in a form that can be compared. */
  public select(wanted: (annotation: Annotation, name: AnnotationName) => boolean): Record<string, Value> {
    const names = this.names().filter((name) => isAnnotationName(name) && wanted(ANNOTATIONS[name], name));
    return Object.fromEntries(names.sort().map((name) => [name, this.given(name)!]));
  }

  /** Compiles something once for the Ingress, however many rules and instances use it. */
  public once<T>(compile: (annotations: Annotations) => T): T {
    if (!this.derived.has(compile)) this.derived.set(compile, compile(this));
    return this.derived.get(compile) as T;
  }

  public at(name: string): Place {
    const entry = this.entries.get(name);
    return entry ? this.ingress.atAnnotation(entry.key) : this.ingress.at();
  }

  public report(code: FindingCode, where: string | Place, message: string): void {
    this.cluster.report(FINDINGS[code], typeof where === 'string' ? this.at(where) : where, message);
  }

  public notModelled(name: string, why: string): Filter {
    return cannotEvaluate(this.cluster, name, why, this.at(name), this.given(name));
  }

  /** Reports what makes Envoy refuse the whole route table, after which nothing is known of the host. */
  public breakHosts(where: string | Place, message: string): void {
    const place = typeof where === 'string' ? this.at(where) : where;
    this.report('apig-invalid-route', place, message);
    this.faults.push(
      cannotEvaluate(this.cluster, 'invalid route', `Envoy refuses this host's routes: ${message}`, place),
    );
  }

  private valueOrDefault(name: AnnotationName): Value | undefined {
    const annotation = ANNOTATIONS[name];
    return (
      this.given(name) ?? (annotation.default === undefined ? undefined : parseValue(annotation, annotation.default))
    );
  }
}

/** Reports what cannot be evaluated, and marks each request before any other filter can answer it. */
export function cannotEvaluate(cluster: Cluster, name: string, why: string, place: Place, settings?: unknown): Filter {
  cluster.report(COMMON_FINDINGS['not-modelled'], place, why);
  const { access, ...filter } = notModelledFilter(name, why, place, settings);
  return { ...filter, arrive: access };
}
