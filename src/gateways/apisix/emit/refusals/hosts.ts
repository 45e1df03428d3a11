import { Refusal } from '../../../../constructs/emitter';
import { TlsVersion } from '../../../../constructs/host';
import { HostIntent } from '../../../../constructs/intent';
import { Intents } from '../../../../constructs/intents';
import { HostIndex } from '../../../../proxy/host-index';
import { ANY_HOST } from '../../../../proxy/route';

export function* hostRefusals(intents: Intents): Iterable<Refusal> {
  const served = [...intents.routes, ...intents.products].flatMap(({ scope, hosts }) =>
    hosts.map((host) => ({ scope, host })),
  );
  const redirecting = served.filter(({ host }) => intents.hostOf(host)?.tls?.redirectHttp);
  const httpsOnly = new HostIndex(redirecting.map(({ host }) => [host, host]));

  for (const stated of intents.hosts) {
    yield* settingRefusals(stated);
    const [wildcard] = stated.tls?.redirectHttp ? [] : httpsOnly.covering(stated.host);
    if (wildcard) {
      const why = `${stated.host} falls through to the routes of ${wildcard}, which serve HTTPS only`;
      yield { scope: stated.scope, prop: 'redirectHttp', why, wayOut: 'redirect on both hosts, or on neither' };
    }
  }

  for (const { scope, host } of served) {
    const stated = intents.hostOf(host);
    if (stated?.tls && stated.host !== host && stated.host !== host.replace(/^[^.]+/, '*')) {
      const why = `the certificate of ${stated.host} serves one label only, and so not ${host}`;
      yield { scope, prop: 'hosts', why, wayOut: `call addHost for ${host}` };
    }
  }
}

function* settingRefusals({ scope, host, tls, extensions }: HostIntent): Iterable<Refusal> {
  if (extensions.some(({ vendor }) => vendor === 'APISIX')) {
    yield {
      scope,
      prop: 'extensions',
      why: 'a host has no plugins',
      wayOut: 'put the plugin on routes or on the gateway',
    };
  }
  if (!tls) return;
  if (host === ANY_HOST) {
    yield { scope, prop: 'certificate', why: 'it has no default certificate', wayOut: 'name the hosts' };
  }
  const why = 'an ApisixTls always offers TLS 1.2 and 1.3';
  if (tls.minVersion !== TlsVersion.TLS_1_2) yield { scope, prop: 'minTlsVersion', why, wayOut: 'remove it' };
  if (tls.maxVersion === TlsVersion.TLS_1_2) yield { scope, prop: 'maxTlsVersion', why, wayOut: 'remove it' };
}
