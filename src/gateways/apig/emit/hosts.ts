import { HostIntent, IpRuleIntent } from '../../../constructs/intent';
import { Draft } from './draft';
import { narrowed } from './ip-rules';
import { hostOptions } from './options';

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
  draft.write('aliases', { 'server-alias': stated.host === host ? aliases?.join(',') : undefined }, stated.scope);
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
