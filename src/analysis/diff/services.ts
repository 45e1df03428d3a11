/** What a comparison must know of Services beyond the routes that lead to them. */
import type { Input } from './compare';
import { Both, both, SIDES } from './sides';
import type { Side } from './trials/target';
import { externalObjects } from '../../manifests/external';

const SERVICE_HOST = /\b([a-z\d-]{1,63})\.([a-z\d-]{1,63})\.svc\b/g;

/** Routes are often kept apart from their Services. Without those, every request would fail alike on both sides. */
export function withServices(inputs: Both<Input>, notes: Set<string>): Both<Input> {
  if (SIDES.some((side) => knowsServices(inputs[side]))) return inputs;
  notes.add("Neither side holds a Service, so every Service is taken to exist, as with external: ['Service/*'].");
  return both((side) => {
    const { documents, world } = inputs[side];
    return { documents, world: { ...world, external: [...(world.external ?? []), 'Service/*'] } };
  });
}

/** A policy may call a Service by its host name. No route's model shows that such a Service has changed. */
export function callsChangedService(sides: Both<Side>): boolean {
  return sides.after.documents.some(({ content }) =>
    [...JSON.stringify(content).matchAll(SERVICE_HOST)].some(([, name, namespace]) => {
      const { before, after } = both((side) => {
        const service = sides[side].compilation.cluster.service(namespace, name);
        return service && `${service.spec?.ports.map(({ port }) => port)} ${service.externalName}`;
      });
      return before !== after;
    }),
  );
}

function knowsServices({ documents, world }: Input): boolean {
  return (
    documents.some(({ content }) => content.kind === 'Service') ||
    Object.keys(world.backends ?? {}).length > 0 ||
    [...externalObjects(documents, world.external ?? [])].some((object) => object.startsWith('Service/'))
  );
}
