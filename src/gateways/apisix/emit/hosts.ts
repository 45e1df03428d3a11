import { HostIntent, SecretIntent } from '../../../constructs/intent';
import { ownedBy } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { APISIX_ROUTE } from '../resources/apisix-route';
import { APISIX_TLS } from '../resources/apisix-tls';
import { Installation } from './installation';
import { schemeIs, writeMatch } from './matching';
import { writePlugins } from './plugin-entry';
import { HTTPS_REDIRECT } from './policy-plugins';

/** Emits a host's certificate, and the rule that gets the plain HTTP requests which its routes leave. */
export function emitHost({ className, external }: Installation, { scope, host, tls }: HostIntent): void {
  if (!tls) return;
  const { metadata, namespace } = ownedBy(scope);
  const reference = (secret: SecretIntent) => ({ name: secret.name, namespace: secret.namespace ?? namespace });

  new PlannedObject(scope, 'Resource', APISIX_TLS, metadata, () => ({
    spec: {
      ingressClassName: className,
      hosts: [host],
      secret: reference(tls.certificate),
      client: tls.clientCa && { caSecret: reference(tls.clientCa), depth: 1 },
    },
    external: [...external, ...externalReferences(namespace, [tls.certificate, tls.clientCa])],
  }));

  if (!tls.redirectHttp) return;
  const match = writeMatch([host], { kind: 'prefix', value: '/' }, [], [schemeIs('http')]);
  const rule = { name: 'to-https', priority: -1, match, plugins: writePlugins([HTTPS_REDIRECT]) };
  new PlannedObject(scope, 'Redirect', APISIX_ROUTE, metadata, () => ({
    spec: { ingressClassName: className, http: [rule] },
    external,
  }));
}
