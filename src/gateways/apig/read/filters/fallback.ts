import { Filter } from '../../../../proxy/filter';
import { forward } from '../../../../proxy/forward';
import { responseOf } from '../../../../proxy/messages';
import { Upstream } from '../../../../proxy/upstream';
import { Annotations } from '../annotations';
import { serviceTarget, Target } from '../targets';

/** The first port of the `default-backend` Service, if that exists. */
export function fallbackTargetOf(annotations: Annotations): Target | undefined {
  const reference = annotations.reference('default-backend');
  const target =
    reference && serviceTarget(annotations, annotations.at('default-backend'), reference.namespace, reference.name);
  return target?.endpoints && target;
}

/** Hands the requests of a backend with no ready pod to the first candidate that has one. */
export function standIn(annotations: Annotations, own: Upstream, candidates: readonly Upstream[]): Filter | undefined {
  if (candidates.length === 0) return undefined;
  const chosen = own.endpoints.length > 0 ? undefined : candidates.find(({ endpoints }) => endpoints.length > 0);
  // With no annotation behind it, this is a canary's way back to its base.
  const isAsked = annotations.isOn('default-backend');
  if (!chosen && !isAsked) return undefined;
  return {
    name: isAsked ? 'default-backend' : 'canary fallback',
    role: isAsked ? 'other' : 'built-in',
    origin: isAsked ? annotations.at('default-backend') : undefined,
    settings: { standIns: candidates.map(({ name }) => name) },
    access(exchange) {
      if (!chosen) return;
      exchange.trace?.note(`${chosen.name} stands in for ${own.name}, which has no endpoint`);
      exchange.upstream = chosen;
    },
  };
}

/** Asks the fallback for `/` when the backend answers with a listed status. */
export function customErrors(
  annotations: Annotations,
  fallback: Upstream,
  hostHasExactRoot: boolean,
): Filter | undefined {
  const name = 'custom-http-errors';
  const items = annotations.list(name);
  const statuses = items.filter((item) => /^\d+$/.test(item)).map(Number);
  if (statuses.length < items.length)
    annotations.report('apig-unreadable-value', name, `${name} skips what is not a number`);
  if (statuses.length === 0) return undefined;

  const canBeDiverted = hostHasExactRoot || annotations.isOn('upstream-vhost');
  const diversion = `${name} beside an Exact / rule or upstream-vhost, which can divert its second request`;
  if (canBeDiverted) annotations.notModelled(name, diversion);
  return {
    name,
    role: 'other',
    origin: annotations.at(name),
    settings: { statuses, fallback: fallback.name },
    respond(exchange, { status, fromBackend }) {
      if (!fromBackend || !statuses.includes(status)) return;
      const { request } = exchange;
      if (canBeDiverted) return exchange.cannotModel(diversion);
      if (request.body) return exchange.cannotModel(`${name} for a request with a body, which may have been buffered`);
      request.path = '/';
      request.query = undefined;
      exchange.response =
        fallback.endpoints.length > 0 ? forward(exchange, fallback) : responseOf(fallback.unavailable);
    },
  };
}
