import { Owned, SecretIntent } from '../../../constructs/intent';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { INGRESS_CLASS } from '../../../manifests/ingress';
import { GATEWAY, GATEWAY_CLASS } from '../../gateway-api/resources/gateway';
import { APISIX_GROUP, CONTROLLER_NAME } from '../resources/common';
import { GATEWAY_PROXY } from '../resources/gateway-proxy';
import { APISIX_GLOBAL_RULE } from '../resources/plugin-sets';
import { externalSecrets, PluginEntry, writePlugins } from './plugin-entry';

const ADMIN_PORT = 9180;

export interface Wiring extends Owned {
  readonly name: string;
  readonly adminService?: string;
  readonly adminEndpoints?: readonly string[];
  readonly adminKey: { readonly secret: SecretIntent; readonly entry: string };
  readonly plugins: readonly PluginEntry[];
  readonly gatewayApi: boolean;
}

/** Emits all that must exist before the controller serves a route. Every object has the gateway's name. */
export function emitWiring(wiring: Wiring): void {
  const { scope, name, namespace, plugins } = wiring;
  const metadata = { ...wiring.metadata, name };
  const proxy = { kind: GATEWAY_PROXY.kind, name };

  new PlannedObject(scope, 'Resource', GATEWAY_PROXY, metadata, () => gatewayProxy(wiring));
  new PlannedObject(scope, 'IngressClass', INGRESS_CLASS, metadata, () => ({
    spec: {
      controller: CONTROLLER_NAME,
      parameters: { apiGroup: APISIX_GROUP, ...proxy, scope: 'Namespace' as const, namespace },
    },
  }));

  // The GatewayProxy takes plugins too, but not with a Secret.
  if (plugins.length > 0) {
    new PlannedObject(scope, 'GlobalRule', APISIX_GLOBAL_RULE, metadata, () => ({
      spec: { ingressClassName: name, plugins: writePlugins(plugins) },
      external: externalSecrets(namespace, plugins),
    }));
  }

  if (wiring.gatewayApi) {
    new PlannedObject(scope, 'GatewayClass', GATEWAY_CLASS, metadata, () => ({
      spec: { controllerName: CONTROLLER_NAME },
    }));
    new PlannedObject(scope, 'Gateway', GATEWAY, metadata, () => ({
      spec: {
        gatewayClassName: name,
        listeners: [
          { name: 'http', protocol: 'HTTP', port: 80, allowedRoutes: { namespaces: { from: 'All' as const } } },
        ],
        infrastructure: { parametersRef: { group: APISIX_GROUP, ...proxy } },
      },
    }));
  }
}

/** The client is the last address in `x-forwarded-for` that no trusted proxy has. */
export function realIp(trustedProxies: readonly string[]): PluginEntry {
  return {
    name: 'real-ip',
    config: { source: 'http_x_forwarded_for', trusted_addresses: trustedProxies, recursive: true },
  };
}

function gatewayProxy({ namespace, adminService, adminEndpoints, adminKey }: Wiring) {
  const address = adminService
    ? { service: { name: adminService, port: ADMIN_PORT } }
    : { endpoints: adminEndpoints, tlsVerify: true };
  const secretKeyRef = { name: adminKey.secret.name, key: adminKey.entry };
  const auth = { type: 'AdminKey' as const, adminKey: { valueFrom: { secretKeyRef } } };
  return {
    spec: { provider: { type: 'ControlPlane' as const, controlPlane: { ...address, auth } } },
    external: [
      ...(adminService ? [`Service/${adminService}`] : []),
      ...externalReferences(namespace, [adminKey.secret]),
    ],
  };
}
