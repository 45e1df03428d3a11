import { ApiObject, ApiObjectMetadata, ApiObjectMetadataDefinition, JsonPatch, Lazy, OwnerReference } from 'cdk8s';
import { Construct } from 'constructs';
import { EXTERNAL_ANNOTATION } from '../manifests/external';
import { apiVersionOf, Kind } from '../manifests/kind';
import { Draft } from '../manifests/schema';
import { SecretIntent, ServiceTarget } from './intent';
import { generatedName } from './object-names';
import { markChanged, revisionOf, untilChanged } from './revision';

type Json = Record<string, unknown>;

export interface Content<Spec> {
  /** In the vendor's spelling. */
  readonly spec: Draft<Spec>;
  /** Those that the user sets on the object win. */
  readonly annotations?: Readonly<Record<string, string | undefined>>;
  /** What it refers to that is made elsewhere, as `Kind/name` or `Kind/namespace/name`. */
  readonly external?: readonly string[];
}

/** An object that exists at once, so that it can be patched, and gets its content at synth. */
export class PlannedObject<Spec> extends ApiObject {
  public override readonly name: string;
  public override readonly metadata: ApiObjectMetadataDefinition;
  private previewed: { readonly revision: number; readonly json: Json } | undefined = undefined;

  constructor(
    scope: Construct,
    id: string,
    kind: Kind<{ readonly spec?: Spec }>,
    metadata: ApiObjectMetadata,
    plan: () => Content<Spec>,
  ) {
    const content = untilChanged(scope, plan);
    const spec = Lazy.any({ produce: () => content().spec });
    super(scope, id, { apiVersion: apiVersionOf(kind), kind: kind.kind, metadata, spec });
    this.name = metadata.name ?? generatedName((this as ApiObject).name, this);
    this.metadata = new PlannedMetadata(this, content, {
      ...metadata,
      name: this.name,
      namespace: kind.clusterScoped ? undefined : (metadata.namespace ?? this.chart.namespace),
      labels: { ...this.chart.labels, ...metadata.labels },
    });
  }

  public override addJsonPatch(...patches: JsonPatch[]): void {
    super.addJsonPatch(...patches);
    markChanged(this);
  }

  /** The JSON, for the checks. Serializing is slow, so the synth that follows gets the same. */
  public preview(): Json {
    this.previewed = { revision: revisionOf(this), json: super.toJson() };
    return this.previewed.json;
  }

  public override toJson(): Json {
    const { previewed } = this;
    this.previewed = undefined;
    return previewed?.revision === revisionOf(this) ? previewed.json : super.toJson();
  }
}

class PlannedMetadata extends ApiObjectMetadataDefinition {
  constructor(
    private readonly owner: ApiObject,
    private readonly content: () => Omit<Content<never>, 'spec'>,
    metadata: ApiObjectMetadata,
  ) {
    super({ ...metadata, apiObject: owner });
  }

  public override addAnnotation(key: string, value: string): void {
    super.addAnnotation(key, value);
    markChanged(this.owner);
  }

  public override addLabel(key: string, value: string): void {
    super.addLabel(key, value);
    markChanged(this.owner);
  }

  public override addFinalizers(...finalizers: string[]): void {
    super.addFinalizers(...finalizers);
    markChanged(this.owner);
  }

  public override addOwnerReference(reference: OwnerReference): void {
    super.addOwnerReference(reference);
    markChanged(this.owner);
  }

  public override add(key: string, value: unknown): void {
    super.add(key, value);
    markChanged(this.owner);
  }

  public override toJson(): ApiObjectMetadata {
    const json = super.toJson();
    const { annotations: planned, external = [] } = this.content();
    const annotations = { ...planned, ...json.annotations };
    const references = [...new Set([...external, json.annotations?.[EXTERNAL_ANNOTATION]])].filter(Boolean);
    if (references.length > 0) annotations[EXTERNAL_ANNOTATION] = references.sort().join(',');
    return Object.values(annotations).some((value) => value !== undefined) ? { ...json, annotations } : json;
  }
}

/** The entries of `Content.external` for those of these Services and Secrets that were given by name. */
export function externalReferences(
  holderNamespace: string,
  references: readonly (ServiceTarget | SecretIntent | undefined)[],
): string[] {
  return references.flatMap((reference) => {
    if (!reference?.isExternal) return [];
    const { name, namespace = holderNamespace } = reference;
    const kind = 'port' in reference ? 'Service' : 'Secret';
    return namespace === holderNamespace ? `${kind}/${name}` : `${kind}/${namespace}/${name}`;
  });
}
