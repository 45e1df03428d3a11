import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../constructs/emitter';
import { HostIntent, IpRuleIntent, RouteIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { HostIndex } from '../../../proxy/host-index';
import { Draft } from './draft';
import { narrowed } from './ip-rules';
import { hostOptions } from './options';
import { enclosing, pathKey } from './paths';

/** The rule that holds on a host's routes where they have none: the host's within the gateway's. */
export function hostIpRule(draft: Draft, stated: HostIntent | undefined): IpRuleIntent | undefined {
  const own = hostOptions(stated).ipRule?._intent;
  return own ? narrowed(draft, own, draft.instance.ipRule) : draft.instance.ipRule;
}

/** Every Ingress of a host carries all of its settings, so that it does not matter which is the oldest. */
export function writeHost(draft: Draft, host: string, stated: HostIntent | undefined, secretNamespace: string): void {
  if (!stated) return;
  const { aliases, appRoot, ipRule } = hostOptions(stated);
  const rule = ipRule && hostIpRule(draft, stated);
  const list = rule?.action === 'allow' ? 'domain-whitelist-source-range' : 'domain-blacklist-source-range';
  draft.write('ipRule', { [list]: rule?.ranges.join(',') });
  draft.write('aliases', { 'server-alias': stated.host === host ? aliases?.join(',') : undefined });
  draft.write('appRoot', { 'app-root': appRoot });
  writeTls(draft, stated, secretNamespace);
}

export function writeTls(draft: Draft, stated: HostIntent, secretNamespace: string): void {
  const { tls, scope } = stated;
  if (!tls) return;
  const clientCa =
    tls.clientCa && draft.refer({ ...tls.clientCa, namespace: tls.clientCa.namespace ?? secretNamespace });
  const certificate = `${secretNamespace}/${tls.certificate.name}`;
  if (clientCa && clientCa !== certificate && clientCa !== `${certificate}-cacert`) {
    const why = 'a CA Secret of any other name is ignored, and clients then need no certificate';
    draft.refuse('clientCa', why, `name the Secret ${certificate}-cacert`, scope);
  }
  draft.write('certificate', {
    'tls-min-protocol-version': tls.minVersion,
    'tls-max-protocol-version': tls.maxVersion,
    'ssl-cipher': hostOptions(stated).ciphers?.join(':'),
    'auth-tls-secret': clientCa,
  });
}

/** What is stated for hosts and would not hold. */
export function* hostRefusals(
  intents: Intents,
  byHost: ReadonlyMap<string, readonly RouteIntent[]>,
): Iterable<Refusal> {
  const index = new HostIndex([...byHost].map((entry) => [entry[0], entry]));
  const spokenFor = new Set([...byHost.keys()].map((host) => intents.hostOf(host)));
  const names = new Set([...byHost.keys(), ...intents.hosts.map(({ host }) => host)]);

  for (const stated of intents.hosts) {
    const { scope, host, tls } = stated;
    const { aliases = [], appRoot, ciphers } = hostOptions(stated);
    if (ciphers && !tls) yield { scope, prop: 'ciphers', why: 'the host has no TLS', wayOut: 'give it a certificate' };
    if ((aliases.length > 0 && !byHost.has(host)) || (appRoot && !spokenFor.has(stated))) {
      yield {
        scope,
        prop: appRoot ? 'appRoot' : 'aliases',
        why: 'no route lists this host',
        wayOut: 'list it on a route',
      };
    }
    for (const alias of aliases) {
      if (names.has(alias))
        yield { scope, prop: 'aliases', why: `${alias} is in use already`, wayOut: 'remove that alias' };
      names.add(alias);
    }
    yield* fallThroughRefusals(intents, stated, index.covering(host));
  }
}

/** A request that falls through to a wildcard's route gets that host's policies, and no HTTPS unless it has some. */
function* fallThroughRefusals(
  intents: Intents,
  stated: HostIntent,
  tables: readonly (readonly [string, readonly RouteIntent[]])[],
): Iterable<Refusal> {
  const policiesOf = (host?: HostIntent) => ({
    redirectHttp: host?.tls?.redirectHttp ?? false,
    ipRule: hostOptions(host).ipRule?._intent,
  });
  const differs = (wider?: HostIntent) =>
    (stated.tls && !wider?.tls) || !isDeepStrictEqual(policiesOf(stated), policiesOf(wider));
  if (!tables.some(([host]) => differs(intents.hostOf(host)))) return;

  const covered = new Set<string>();
  for (const [host, routes] of tables) {
    const reached = routes.filter(
      ({ hosts, path }) => !hosts.includes(stated.host) && !enclosing(path).some((key) => covered.has(key)),
    );
    for (const { scope } of differs(intents.hostOf(host)) ? reached : []) {
      yield {
        scope,
        prop: 'hosts',
        why: `requests for ${stated.host} fall through to it, and ${host} has other TLS, redirect or IP rules`,
        wayOut: `add ${stated.host} to its hosts, or state the same for ${host} with addHost`,
      };
    }
    routes.filter(({ matches }) => matches.length === 0).forEach(({ path }) => covered.add(pathKey(path)));
  }
}
