import { Cluster } from '../../../manifests/cluster';
import { Kind } from '../../../manifests/kind';
import { Place, Resource } from '../../../manifests/resource';
import { didYouMean } from '../../../manifests/spelling';
import { entryOf, groupBy } from '../../../proxy/collections';
import { lazy } from '../../../proxy/lazy';
import {
  APIGEE_BACKEND_SERVICE,
  APIM_EXTENSION_POLICY,
  APIM_GROUP,
  APIM_KINDS,
  isExpected,
  JAVASCRIPT,
  Ref,
  SpecOf,
} from '../resources';
import { APIGEE_FINDINGS } from './findings';
import { canonicalKind, respelling } from './spellings';

export type ObjectOf<K> = Resource<{ readonly spec: SpecOf<K> }>;

/** Policies that the operator has and the simulator does not: Google publishes neither samples nor full shapes. */
export const UNMODELLED_POLICY_KINDS: readonly string[] = ['GenerateJWT', 'OAuthV2', 'VerifyAPIKey'];

const KNOWN_KINDS = [...APIM_KINDS.map(({ kind }) => kind), ...UNMODELLED_POLICY_KINDS, 'OAuthV2Config'];
const JAVASCRIPT_AS_IN_THE_REFERENCE = { ...JAVASCRIPT, kind: 'JavaScript' };

/** The operator's objects, in any accepted spelling, and the references between them. */
export class ApimObjects {
  private readonly byKind = new Map<string, Map<string, Resource>>();
  /** By `Kind/namespace/name`: a field of its `spec` that our schema lacks. */
  private readonly unknownFields = new Map<string, Place>();
  /** Every object of the manifests, valid or not, by `Kind/name`: a hint for a reference that misses. */
  private readonly namesakes = lazy(() =>
    groupBy(
      [...KNOWN_KINDS, JAVASCRIPT_AS_IN_THE_REFERENCE.kind, 'Gateway'].flatMap((kind) => this.cluster.unchecked(kind)),
      ({ kind, name }) => `${canonicalKind(kind)}/${name}`,
    ),
  );

  constructor(public readonly cluster: Cluster) {
    for (const kind of [...APIM_KINDS, JAVASCRIPT_AS_IN_THE_REFERENCE]) this.admit(kind);
    const ofTheGroup = cluster.documents.filter(({ content }) => isOfGroup(String(content.apiVersion)));
    for (const kind of new Set(ofTheGroup.map(({ content }) => String(content.kind)))) this.admitOther(kind);
  }

  public all<Body>(kind: Kind<Body>): Resource<Body>[] {
    return this.named(kind.kind) as Resource<Body>[];
  }

  public named(kind: string): Resource[] {
    return [...(this.byKind.get(kind)?.values() ?? [])];
  }

  public find(kind: string, key: string): Resource | undefined {
    return this.byKind.get(kind)?.get(key);
  }

  public unknownFieldOf(resource: Resource): Place | undefined {
    return this.unknownFields.get(resource.object);
  }

  /** Whether the manifests hold what a reference names, though it does not fit our schema. */
  public isInvalid(ref: Ref, place: Place): boolean {
    const [kind, key] = [canonicalKind(ref.kind), keyOf(ref, place)];
    const namesakes = this.namesakes().get(`${kind}/${ref.name}`) ?? [];
    return !this.find(kind, key) && namesakes.some((each) => each.key === key);
  }

  /** The object that a reference names, if it is of one of these kinds. One that names nothing is reported. */
  public resolve(ref: Ref, place: Place, kinds: readonly string[]): Resource | 'external' | undefined {
    const kind = canonicalKind(ref.kind);
    if (ref.group && ref.group !== APIM_GROUP) return this.unresolved(place, `the group must be ${APIM_GROUP}`);
    if (!kinds.includes(kind)) {
      return this.unresolved(place, `the kind must be ${kinds.join(' or ')}, not ${kind}.${didYouMean(kind, kinds)}`);
    }
    return this.find(kind, keyOf(ref, place)) ?? this.missing({ ...ref, kind }, place);
  }

  /** `namespace/name` of the Apigee proxy that a reference names. A backend service makes an extension policy too. */
  public resolveProxy(ref: Ref, place: Place, kinds: readonly string[]): string | undefined {
    const key = keyOf(ref, place);
    const isMadeByService = ref.kind === APIM_EXTENSION_POLICY.kind && this.find(APIGEE_BACKEND_SERVICE.kind, key);
    return isMadeByService || this.resolve(ref, place, kinds) ? key : undefined;
  }

  /** For a reference to an object that is not there: whether it is made elsewhere. If not, it is reported. */
  public missing(ref: Ref, place: Place): 'external' | undefined {
    const namespace = ref.namespace || place.resource.namespace;
    if (this.cluster.isExternal(ref.kind, namespace, ref.name)) return 'external';
    const wanted = `${ref.kind} ${namespace}/${ref.name}`;
    if (this.isInvalid(ref, place)) return this.unresolved(place, `${wanted} is not valid`);
    const namesakes = this.namesakes().get(`${ref.kind}/${ref.name}`) ?? [];
    const hint = namesakes.length > 0 ? `; there is one in the namespace ${namesakes[0].namespace}` : '';
    return this.unresolved(place, `there is no ${wanted}${hint}`);
  }

  public unresolved(place: Place, message: string): undefined {
    this.cluster.report(APIGEE_FINDINGS['apigee-unresolved-ref'], place, message);
    return undefined;
  }

  private admit(kind: Kind<{ readonly spec: object }>): void {
    const fields = Object.entries(kind.body.properties!.spec.properties!);
    const expected = fields.filter(([, schema]) => isExpected(schema)).map(([name]) => name);
    const respell = respelling(this.cluster, kind, (field) => {
      if (field.path[0] === 'spec') this.unknownFields.set(field.resource.object, field);
    });
    for (const resource of this.cluster.all(kind, respell)) {
      this.add(resource);
      for (const name of expected.filter((each) => !(each in resource.body.spec))) {
        this.cluster.report(APIGEE_FINDINGS['apigee-missing-field'], resource.at('spec'), `spec.${name} is missing`);
      }
      if (kind === JAVASCRIPT_AS_IN_THE_REFERENCE) {
        this.cluster.report(
          APIGEE_FINDINGS['apigee-unverified-spelling'],
          resource.at('kind'),
          'kind: use "Javascript"',
        );
      }
    }
  }

  private admitOther(kind: string): void {
    const resources = () => this.cluster.unchecked(kind).filter(({ apiVersion }) => isOfGroup(apiVersion));
    if (UNMODELLED_POLICY_KINDS.includes(canonicalKind(kind))) resources().forEach((resource) => this.add(resource));
    if (KNOWN_KINDS.includes(canonicalKind(kind))) return;
    for (const resource of resources()) {
      const message = `${APIM_GROUP} has no kind ${kind}.${didYouMean(kind, KNOWN_KINDS)}`;
      this.cluster.report(APIGEE_FINDINGS['apigee-unknown-kind'], resource.at('kind'), message);
    }
  }

  private add(resource: Resource): void {
    entryOf(this.byKind, canonicalKind(resource.kind), () => new Map()).set(resource.key, resource);
  }
}

/** `namespace/name` of what a reference names. */
export function keyOf({ namespace, name }: Ref, place: Place): string {
  return `${namespace || place.resource.namespace}/${name}`;
}

function isOfGroup(apiVersion: string): boolean {
  return apiVersion.startsWith(`${APIM_GROUP}/`);
}
