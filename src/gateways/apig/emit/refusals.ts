import { ApiObject } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Refusal } from '../../../constructs/emitter';
import { IExtension } from '../../../constructs/extension';
import { BackendUse, Intents } from '../../../constructs/intents';
import { lazy } from '../../../proxy/lazy';
import { ApigBackendExtension, ApigHostExtension, ApigRouteExtension, routeOptions, VENDOR } from './options';

/** Constructs for which an Ingress has no counterpart. */
export function* unsupportedConstructs({ products, consumers, streamRoutes }: Intents): Iterable<Refusal> {
  const why = 'an Ingress has no API keys, consumers or quotas';
  const wayOut = 'use an ApisixGateway or an ApigeeGateway, or a Route with Authentication.basic';
  yield* products.map(({ scope }) => ({ scope, prop: 'ApiProduct', why, wayOut }));
  yield* consumers.filter(({ tier }) => !tier).map(({ scope }) => ({ scope, prop: 'Consumer', why, wayOut }));
  for (const { scope } of streamRoutes) {
    yield {
      scope,
      prop: 'StreamRoute',
      why: 'an Ingress routes only HTTP',
      wayOut: 'use a Service of type LoadBalancer',
    };
  }
}

export function* misplacedExtensions(intents: Intents, uses: readonly BackendUse[]): Iterable<Refusal> {
  const places: [
    readonly { scope: IConstruct; extensions?: readonly IExtension[] }[],
    new (props: object) => IExtension,
  ][] = [
    [intents.routes, ApigRouteExtension],
    [intents.hosts, ApigHostExtension],
    [uses.map(({ scope, backend }) => ({ scope, extensions: backend.stated?.extensions })), ApigBackendExtension],
  ];
  for (const [holders, Options] of places) {
    for (const { scope, extensions = [] } of holders) {
      const ours = extensions.filter(({ vendor }) => vendor === VENDOR);
      if (ours.length > 1 || ours.some((each) => !(each instanceof Options))) {
        const wayOut =
          'give a route one ApigRouteExtension, a backend one ApigBackendExtension and a host one ApigHostExtension';
        yield { scope, prop: 'extensions', why: 'one is repeated, or in the wrong place', wayOut };
      }
    }
  }
}

export function fallbackUses({ routes }: Intents): BackendUse[] {
  return routes.flatMap((route) => {
    const { fallback } = routeOptions(route);
    return fallback ? [{ scope: route.scope, backend: fallback.backend._bind(route.namespace) }] : [];
  });
}

/** A fallback is named without a port, and so is always called on its first. */
export function* fallbackPortRefusals({ gateway }: Intents, uses: readonly BackendUse[]): Iterable<Refusal> {
  const services = lazy(() => {
    const objects = gateway.node.root.node
      .findAll()
      .filter(ApiObject.isApiObject)
      .filter(({ kind }) => kind === 'Service');
    return new Map(objects.map((object) => [`${object.metadata.namespace ?? 'default'}/${object.name}`, object]));
  });
  for (const {
    scope,
    backend: { target },
  } of uses) {
    const service = target.kind === 'service' ? services().get(`${target.namespace}/${target.name}`) : undefined;
    const first: number = service?.toJson().spec.ports?.[0]?.port ?? target.port;
    if (first !== target.port) {
      yield {
        scope,
        prop: 'fallback',
        why: `it would call port ${first}, the Service's first`,
        wayOut: `list port ${target.port} first`,
      };
    }
  }
}
