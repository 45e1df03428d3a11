import { groupBy } from '../../../proxy/collections';
import { HostIndex } from '../../../proxy/host-index';
import { ANY_HOST } from '../../../proxy/route';
import { withoutTrailingSlash } from '../../../proxy/url';
import { HttpMatch, HttpRoute } from '../resources/http-route';
import { AttachedListener, Attachment, isHttpRoute } from './attached';
import { redirectTarget } from './filters/redirect';
import { Reading } from './reading';

/** Reports what is served as written, but is hardly what was meant. */
export function reportTraps(reading: Reading, listeners: readonly AttachedListener[]): void {
  for (const sharing of groupBy(listeners, ({ spec }) => `${spec.protocol} ${spec.port}`).values()) {
    if (sharing.length > 1 && !reading.lack('listenerIsolation')) reportTakenHostnames(reading, sharing);
  }
  for (const { routes } of listeners) {
    for (const attachment of routes) {
      if (isHttpRoute(attachment.route) && !attachment.isAssumed) reportLoops(reading, attachment.route, attachment);
    }
    reportUnroutedPreflights(reading, routes.map(({ route }) => route).filter(isHttpRoute));
  }
}

function reportTakenHostnames(reading: Reading, sharing: readonly AttachedListener[]): void {
  const index = new HostIndex(sharing.map((listener) => [listener.spec.hostname ?? ANY_HOST, listener]));
  const routesOn = new Map(sharing.map((listener) => [listener, new Set(listener.routes.map(({ route }) => route))]));
  for (const { route, hostnames } of sharing.flatMap(({ routes }) => routes)) {
    const takers = hostnames.map((host) => ({ host, taker: index.covering(host)[0] }));
    for (const { host, taker } of takers.filter((each) => !routesOn.get(each.taker)!.has(route))) {
      const message = `requests for ${host} go to listener ${taker.spec.name} of ${taker.owner.object}`;
      reading.report('hostname-taken-by-listener', route.at('spec', 'hostnames'), message);
    }
  }
}

function reportLoops(reading: Reading, route: HttpRoute, { listener: { spec }, hostnames }: Attachment): void {
  route.body.spec.rules.forEach(({ filters = [] }, index) => {
    const redirect = filters.find((filter) => filter.requestRedirect)?.requestRedirect;
    if (!redirect || redirect.path || (redirect.hostname && !hostnames.includes(redirect.hostname))) return;
    const here = { scheme: spec.protocol.toLowerCase(), port: spec.port };
    const there = redirectTarget(redirect, here);
    if (there.scheme !== here.scheme || there.port !== here.port) return;
    const message = `on listener ${spec.name} the redirect leads to the same URL`;
    reading.report('redirect-to-itself', route.at('spec', 'rules', index, 'filters'), message);
  });
}

function reportUnroutedPreflights(reading: Reading, routes: readonly HttpRoute[]): void {
  const takesPreflight = ({ method = 'OPTIONS', headers = [] }: HttpMatch) =>
    method === 'OPTIONS' && headers.length === 0;
  const rules = routes
    .flatMap((route) => route.body.spec.rules.map((rule, index) => ({ route, rule, index })))
    .filter(({ rule }) => rule.filters?.some((filter) => filter.cors));
  const open = rules.flatMap(({ rule }) => rule.matches.filter(takesPreflight));
  const answered = new Set(open.map(({ path }) => withoutTrailingSlash(path.value)));

  for (const { route, rule, index } of rules) {
    for (const { path } of rule.matches) {
      const segments = withoutTrailingSlash(path.value).split('/');
      if (segments.some((_, last) => answered.has(segments.slice(0, last + 1).join('/')))) continue;
      const message = `no rule with a CORS filter takes a plain OPTIONS request for ${path.value}`;
      reading.report('cors-preflight-unrouted', route.at('spec', 'rules', index, 'matches'), message);
    }
  }
}
