import { Both, SIDES } from '../sides';
import type { Suspect } from './suspects';
import { TLS_VERSIONS } from '../../../proxy/certificates';
import { entryOf } from '../../../proxy/collections';
import { Exchange } from '../../../proxy/exchange';
import type { Listener, Proxy } from '../../../proxy/proxy';
import { ANY_HOST } from '../../../proxy/route';
import type { Router } from '../../../proxy/router';
import { Runtime } from '../../../proxy/runtime';
import { Draft, isSecure, overlay, requestOf, Variation, variationsOf } from '../../probes/draft';
import { conditionVariations, doorsOf, draftsOf, meeting } from '../../probes/examples';
import { Neighbourhood, overlapsOf } from '../../probes/neighbours';
import { hostsBeside, hostsIn, pathsAround, pathsIn, spellingsOf } from '../../probes/places';

const HANDSHAKES: readonly Variation[] = TLS_VERSIONS.map((version) => ({ tls: { version } }));

/** The first requests to send: those around each route and listener that may have changed. */
export class Seeds {
  private readonly neighbourhoods = new Map<Router, Neighbourhood>();

  /** Vendors normalise odd requests each in their own way, so a migration is not asked to agree on them. */
  constructor(
    private readonly proxies: Both<Proxy>,
    private readonly sendsOddities: boolean,
  ) {}

  /** Requests that the route just misses, or shares with a neighbour. */
  public aroundRoute({ listener, route }: Suspect): Draft[] {
    const inside = draftsOf(listener, route);
    const plainest = doorsOf(listener).flatMap(({ scheme }) => inside.find((draft) => draft.scheme === scheme) ?? []);
    return plainest.flatMap((plain) => {
      const { scheme, port, host, path } = plain;
      const spellings = this.sendsOddities ? spellingsOf(path) : [];
      const neighbours = this.neighbourhoodOf(listener).around(route);
      return [
        { scheme, port, host, path },
        ...pathsAround(route.path).map((each) => ({ ...plain, path: each })),
        ...spellings.map((each) => ({ ...plain, path: each, isOdd: true })),
        ...hostsBeside(route.host).map((each) => ({ ...plain, host: each })),
        ...conditionVariations(route.conditions).map((variation) => overlay(plain, variation)),
        ...neighbours.flatMap((neighbour) => overlapsOf(plain, route, neighbour)),
      ];
    });
  }

  /** For each of the listener's hosts, a request that either side serves, in each kind of handshake. */
  public ofListener(listener: Listener): Draft[] {
    const patterns = new Set([ANY_HOST, ...(listener.hosts ?? []), ...listener.router.routes.map(({ host }) => host)]);
    const hosts = new Set([...patterns].flatMap(hostsIn));
    const probes = (listener.probes?.() ?? []).flatMap(variationsOf);
    return doorsOf(listener).flatMap((door) => {
      const handshakes = isSecure(door) ? [...HANDSHAKES, ...(this.sendsOddities ? [{ tls: { sni: '' } }] : [])] : [];
      const variations = [...handshakes, ...(this.sendsOddities ? probes : [])];
      return [...hosts].flatMap((host) => {
        const root = { ...door, host, path: '/' };
        const [plain = root, ...others] = this.servedAt(root);
        return [plain, ...others, root, ...variations.map((variation) => overlay(plain, variation))];
      });
    });
  }

  /** The plain request of a route that each side has for the host, on whichever listener takes it. */
  private servedAt(root: Draft): Draft[] {
    return SIDES.flatMap((side) => {
      const accepted = this.proxies[side].accept(new Exchange(requestOf(root), new Runtime()));
      const [route] = 'router' in accepted ? this.neighbourhoodOf(accepted).serving(root.host) : [];
      return (route && meeting({ ...root, path: pathsIn(route.path)[0] ?? '/' }, route)) ?? [];
    });
  }

  private neighbourhoodOf({ router }: Listener): Neighbourhood {
    return entryOf(this.neighbourhoods, router, () => new Neighbourhood(router.routes));
  }
}
