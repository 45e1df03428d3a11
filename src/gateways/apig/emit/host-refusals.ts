import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../constructs/emitter';
import { HostIntent, RouteIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { HostIndex } from '../../../proxy/host-index';
import { hostOptions } from './options';
import { enclosing, pathKey } from './paths';

/** The routes that list a host. Its aliases lead to them too. */
interface Table {
  readonly host: string;
  readonly stated: HostIntent | undefined;
  readonly routes: readonly RouteIntent[];
}

/** What is stated for hosts and would not hold. */
export function* hostRefusals(
  intents: Intents,
  byHost: ReadonlyMap<string, readonly RouteIntent[]>,
): Iterable<Refusal> {
  const tables = [...byHost].map(([host, routes]): Table => ({ host, stated: intents.hostOf(host), routes }));
  const index = new HostIndex(tables.flatMap((table) => namesOf(table).map((name) => [name, table] as const)));
  const spokenFor = new Set(tables.map(({ stated }) => stated));
  const names = new Set([...byHost.keys(), ...intents.hosts.map(({ host }) => host)]);

  for (const stated of intents.hosts) {
    const { scope, host, tls } = stated;
    const { aliases = [], appRoot, ciphers } = hostOptions(stated);
    if (ciphers && (!tls || tls.minVersion === 'TLSv1.3')) {
      const why = 'they are for TLS 1.2 and below, which the host does not serve';
      yield { scope, prop: 'ciphers', why, wayOut: tls ? 'remove them' : 'give it a certificate' };
    }
    const unlisted = { scope, why: 'no route lists this host', wayOut: 'list it on a route' };
    if (aliases.length > 0 && !byHost.has(host)) yield { ...unlisted, prop: 'aliases' };
    if (appRoot && !spokenFor.has(stated)) yield { ...unlisted, prop: 'appRoot' };
    for (const alias of aliases) {
      if (names.has(alias)) yield { scope, prop: 'aliases', why: `${alias} is in use already`, wayOut: 'remove it' };
      names.add(alias);
    }
    for (const name of [host, ...aliases]) yield* fallThroughRefusals(stated, name, index.covering(name));
  }
  for (const table of tables) yield* appRootRefusals(table);
}

function namesOf({ host, stated }: Table): string[] {
  return [host, ...((stated?.host === host && hostOptions(stated).aliases) || [])];
}

function* appRootRefusals({ stated, routes }: Table): Iterable<Refusal> {
  if (!hostOptions(stated).appRoot) return;
  const rival = routes.find(({ path, matches }) => path.kind === 'exact' && path.value === '/' && matches.length === 0);
  if (!rival) return;
  const why = `${rival.scope.node.path} takes every request for /`;
  yield { scope: stated!.scope, prop: 'appRoot', why, wayOut: 'remove one of the two' };
}

/** A request that falls through to a wildcard's route gets that host's policies, and no HTTPS unless it has some. */
function* fallThroughRefusals(stated: HostIntent, name: string, tables: readonly Table[]): Iterable<Refusal> {
  const policiesOf = (host?: HostIntent) => ({
    redirectHttp: host?.tls?.redirectHttp ?? false,
    ipRule: hostOptions(host).ipRule?._intent,
  });
  const differs = ({ stated: wider }: Table) =>
    (stated.tls && !wider?.tls) || !isDeepStrictEqual(policiesOf(stated), policiesOf(wider));
  if (!tables.some(differs)) return;

  const covered = new Set<string>();
  for (const table of tables) {
    const { host, routes } = table;
    const reached = routes.filter(
      ({ hosts, path }) => !hosts.includes(stated.host) && !enclosing(path).some((key) => covered.has(key)),
    );
    for (const { scope } of differs(table) ? reached : []) {
      yield {
        scope,
        prop: 'hosts',
        why: `requests for ${name} fall through to it, and ${host} has other TLS, redirect or IP rules`,
        wayOut: `add ${stated.host} to its hosts, or state the same for ${host} with addHost`,
      };
    }
    routes.filter(({ matches }) => matches.length === 0).forEach(({ path }) => covered.add(pathKey(path)));
  }
}
