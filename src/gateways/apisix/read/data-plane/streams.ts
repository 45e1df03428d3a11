import { Chain } from '../../../../proxy/chain';
import { groupBy } from '../../../../proxy/collections';
import { REFUSED } from '../../../../proxy/messages';
import type { Listener } from '../../../../proxy/proxy';
import { Router } from '../../../../proxy/router';
import type { StreamRouteConfig } from './config';
import type { Routes } from './routes';

const CLOSED = { chain: Chain.EMPTY, reply: REFUSED };

/** A listener for each port that a stream route names, and one for the routes that name none. */
export class StreamListeners {
  private readonly byPort = new Map<number | undefined, Listener>();

  constructor(configs: readonly StreamRouteConfig[], routes: Routes) {
    const compiled = configs.map((config, rank) => ({ port: config.port, route: routes.streamRouteOf(config), rank }));
    const groups = groupBy(compiled, ({ port }) => port);
    for (const [port, own] of groups) {
      const onAnyPort = port === undefined ? [] : (groups.get(undefined) ?? []);
      const inOrder = [...own, ...onAnyPort].sort((a, b) => a.rank - b.rank);
      this.byPort.set(port, {
        name: port === undefined ? 'stream' : `stream ${port}`,
        // The protocol is the port's, in APISIX's static configuration: it is no part of a route.
        schemes: ['tcp', 'udp', 'tls'],
        port,
        router: new Router(inOrder.map(({ route }) => route)),
        unmatched: CLOSED,
      });
    }
  }

  public get all(): Listener[] {
    return [...this.byPort.values()];
  }

  public on(port: number): Listener | undefined {
    return this.byPort.get(port) ?? this.byPort.get(undefined);
  }
}
