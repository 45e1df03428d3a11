import { Refusal } from '../../../constructs/emitter';
import { TlsVersion } from '../../../constructs/host';
import { HostIntent } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { coversHost } from '../../../proxy/host-index';
import { redirectedHosts, securedHosts } from './listeners';
import { Objection, refusalsOf } from './route-refusals';
import { plansOf } from './steps';

/** A route names each of its listeners, and can have this many parentRefs. */
const MAX_SECURED_HOSTS = 32;

export function* hostRefusals(intents: Intents, sslPolicy: string | undefined): Iterable<Refusal> {
  const redirected = redirectedHosts(intents);
  for (const host of intents.hosts) yield* refusalsOf(host, objectionsTo(host, redirected, sslPolicy));
  for (const { scope } of securedHosts(intents).slice(MAX_SECURED_HOSTS)) {
    const why = `a gateway has listeners for ${MAX_SECURED_HOSTS} hosts with a certificate`;
    yield { scope, prop: 'certificate', why, wayOut: 'add one wildcard host in place of many' };
  }
}

function* objectionsTo(
  { host, tls, extensions }: HostIntent,
  redirected: readonly string[],
  sslPolicy?: string,
): Iterable<Objection> {
  if (plansOf(extensions).length > 0) {
    yield ['extensions', 'a host takes no policy', 'put it on the gateway, a route or a product'];
  }
  const wider = tls?.redirectHttp ? undefined : redirected.find((each) => coversHost(each, host));
  if (wider) {
    const why = `${host} cannot serve plain HTTP, since ${wider} redirects all of its hosts to HTTPS`;
    yield [tls ? 'redirectHttp' : 'addHost', why, "add the wildcard's other hosts one by one"];
  }
  if (!tls) return;

  if (tls.clientCa)
    yield [
      'clientCa',
      'GKE checks client certificates for a port, not a host',
      'use a gateway of its own, with tls.frontend patched in',
    ];
  if (tls.maxVersion && tls.maxVersion !== TlsVersion.TLS_1_3)
    yield ['maxTlsVersion', 'GKE has no such setting', 'remove it'];
  if (sslPolicy && tls.minVersion !== TlsVersion.TLS_1_2) {
    yield ['minTlsVersion', "the gateway's sslPolicy sets it for every host", 'remove it'];
  } else if (!sslPolicy && tls.minVersion !== TlsVersion.TLS_1_0) {
    const wayOut =
      "name an SSL policy whose lowest version is TLS 1.2 in the gateway's sslPolicy, or set minTlsVersion to TLS_1_0";
    yield ['certificate', 'without an SSL policy the load balancer takes TLS 1.0', wayOut];
  }
}
