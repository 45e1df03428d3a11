import { ApiObjectMetadata, Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { Emitter, Refusal } from '../../../constructs/emitter';
import { IExtension } from '../../../constructs/extension';
import { HostIntent, RouteIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { metadataFor, ownedBy } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { Ingress, INGRESS } from '../../../manifests/ingress';
import { Draft as Written } from '../../../manifests/schema';
import { entryOf, groupBy } from '../../../proxy/collections';
import { ANY_HOST } from '../../../proxy/route';
import { backendRefusals } from './backends';
import { Draft, InstanceFacts } from './draft';
import { hostRefusals } from './host-refusals';
import { writeTls } from './hosts';
import { rankRoutes } from './matches';
import { ApigBackendExtension, ApigHostExtension, ApigRouteExtension, hostOptions } from './options';
import { patternRoutes } from './paths';
import { fallbackPortRefusals, fallbackUses, misplacedExtensions, unsupportedConstructs } from './refusals';
import { partsOf } from './route-ingresses';

type IngressSpec = Written<Ingress['body']['spec']>;

/**
 * Annotations hold for a whole Ingress, and some for all its hosts. So each route has its own Ingresses on each of
 * its hosts, and each certificate has one, with no paths, in the namespace of its Secret.
 */
export class ApigEmitter implements Emitter {
  private readonly drafts: (() => { draft: Draft })[] = [];
  private readonly plan: () => ReturnType<typeof planOf>;

  constructor(
    private readonly intents: Intents,
    private readonly instance: InstanceFacts,
  ) {
    this.plan = intents.planned(() => planOf(intents));
  }

  public addRoute(route: RouteIntent): void {
    const { intents } = this;
    const parts = partsOf(route, this.instance);
    route.hosts.forEach((host, index) => {
      for (const part of parts) {
        const suffix = [index > 0 && `on-${host}`, part.name].filter(Boolean).join('-');
        const id = [index > 0 && `On-${host}`, part.name].filter(Boolean).join('_') || 'Resource';
        this.addIngress(route.scope, id, metadataFor(route, suffix), route.namespace, (draft) => {
          const { patterns, padded } = this.plan().tables.get(host)!;
          const stated = intents.hostOf(host);
          const form = { isPattern: patterns.has(route), isPadded: padded.has(route) };
          const secretNamespace = this.secretsOf(stated);
          const path = part.write(draft, { intents, route, host, stated, secretNamespace, ...form });
          return { rules: [{ ...ruleFor(host), http: path && { paths: [path] } }] };
        });
      }
    });
  }

  public addHost(stated: HostIntent): void {
    if (!stated.tls) return;
    const { certificate } = stated.tls;
    const { metadata, namespace } = ownedBy(stated.scope, {}, this.secretsOf(stated));
    this.addIngress(stated.scope, 'Resource', metadata, namespace, (draft) => {
      // A certificate serves only hosts that are listed letter for letter, so a wildcard lists all that it speaks for.
      const hosts = [...new Set([stated.host, ...(this.plan().spokenFor.get(stated) ?? [])])].sort();
      const named = hosts.filter((host) => host !== ANY_HOST);
      const secretName = certificate.name;
      draft.refer(certificate);
      writeTls(draft, stated, namespace);
      const tls = [
        ...(named.length > 0 ? [{ hosts: named, secretName }] : []),
        ...(stated.host === ANY_HOST ? [{ secretName }] : []),
      ];
      return { rules: hosts.map(ruleFor), tls };
    });
  }

  public reads(extension: IExtension): boolean {
    return [ApigRouteExtension, ApigBackendExtension, ApigHostExtension].some((type) => extension instanceof type);
  }

  public *refusals(): Iterable<Refusal> {
    const { intents } = this;
    const { byHost, tables } = this.plan();
    const fallbacks = fallbackUses(intents);
    const uses = [...intents.backendUses(), ...fallbacks];
    yield* unsupportedConstructs(intents);
    yield* misplacedExtensions(intents, uses);
    yield* backendRefusals(intents, uses);
    yield* fallbackPortRefusals(intents, fallbacks);
    yield* hostRefusals(intents, byHost);
    for (const table of tables.values()) yield* table.refusals;
    for (const drafted of this.drafts) yield* drafted().draft.refusals;
  }

  private secretsOf(stated: HostIntent | undefined): string {
    const stands = stated?.tls?.certificate.namespace ?? this.instance.namespace;
    return stands ?? Chart.of(this.intents.gateway).namespace ?? 'default';
  }

  private addIngress(
    scope: Construct,
    id: string,
    metadata: ApiObjectMetadata,
    namespace: string,
    write: (draft: Draft) => IngressSpec,
  ) {
    const { instance } = this;
    const drafted = this.intents.planned(() => {
      const draft = new Draft(scope, namespace, instance);
      return { draft, spec: { ingressClassName: instance.className, ...write(draft) } };
    });
    this.drafts.push(drafted);
    new PlannedObject(scope, id, INGRESS, metadata, () => {
      const { draft, spec } = drafted();
      const external = [...externalReferences(namespace, draft.references), ...(instance.elsewhere?.external ?? [])];
      return { spec, annotations: draft.annotations, external };
    });
  }
}

function ruleFor(host: string) {
  return host === ANY_HOST ? {} : { host };
}

/** What each host's routes require of each other. */
function planOf(intents: Intents) {
  const byHost = new Map<string, RouteIntent[]>();
  for (const route of intents.routes) {
    route.hosts.forEach((host) => entryOf(byHost, host, () => []).push(route));
  }
  const tables = [...byHost].map(([host, routes]) => {
    const hasAppRoot = hostOptions(intents.hostOf(host)).appRoot !== undefined;
    return [host, { patterns: patternRoutes(routes, hasAppRoot), ...rankRoutes(routes) }] as const;
  });
  return { byHost, tables: new Map(tables), spokenFor: groupBy(byHost.keys(), (host) => intents.hostOf(host)) };
}
