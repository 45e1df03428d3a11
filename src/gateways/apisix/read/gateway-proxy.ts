import { Cluster } from '../../../manifests/cluster';
import { Place, Resource } from '../../../manifests/resource';
import { Infer } from '../../../manifests/schema';
import { didYouMean } from '../../../manifests/spelling';
import { isRecord } from '../../../manifests/validate';
import { GATEWAY_PROXY } from '../resources/gateway-proxy';
import { addGlobalPlugins } from './admission';
import { Installation } from './installation';
import { byName, plainEntry, withRepeatsReported } from './plugin-entries';
import { ApisixSettings } from './settings';
import { Translation } from './translation';

type GatewayProxy = Resource<Infer<typeof GATEWAY_PROXY.body>>;
type Spec = NonNullable<GatewayProxy['body']['spec']>;
type ControlPlane = NonNullable<Spec['provider']['controlPlane']>;

const STANDALONE = 'apisix-standalone';
const MODES = ['apisix', STANDALONE];
const PLACEHOLDER = /\$\{\w+\}/;
const BASE_URL = /^https?:\/\/[^/?#\s]+\/?$/i;

/** The installation that a GatewayProxy stands for, with its global plugins. */
export function installationOf(cluster: Cluster, proxy: GatewayProxy, settings: ApisixSettings): Installation {
  const translation = new Translation(cluster, proxy);
  const { spec } = proxy.body;
  const controlPlane = spec?.provider.controlPlane;
  const mode = controlPlane?.mode;
  const installation = new Installation(cluster, mode ? mode === STANDALONE : Boolean(settings.standalone));

  const place = proxy.at('spec', 'provider', 'controlPlane');
  if (controlPlane) checkControlPlane(translation, controlPlane, place);
  else translation.drop('admin-api-unreachable', place, 'it has no provider');
  installation.isReachable = !translation.isDropped;

  if (spec) addGlobalPlugins(translation, byName(enabledPlugins(translation, spec)).values());
  if (spec && installation.isReachable) installation.pluginMetadata = pluginMetadata(translation, spec);
  installation.serve(translation);
  return installation;
}

function checkControlPlane(translation: Translation, controlPlane: ControlPlane, place: Place): void {
  const { cluster, resource: { namespace } } = translation;
  const { service, endpoints = [], mode, tlsVerify, auth } = controlPlane;
  const unreachable = (at: Place, message: string) => translation.drop('admin-api-unreachable', at, message);
  const isPlaceholder = (at: Place, text = '') => {
    const found = PLACEHOLDER.test(text);
    if (found) translation.report('placeholder-left-in', at, 'it holds a variable of the form ${NAME}');
    return found;
  };

  if (mode && !MODES.includes(mode)) {
    unreachable(place.at('mode'), `"${mode}" is not a mode.${didYouMean(mode, MODES)}`);
  }
  if (service && !cluster.service(namespace, service.name)) {
    unreachable(place.at('service'), `there is no Service ${namespace}/${service.name}`);
  }
  if (service && !service.port) unreachable(place.at('service'), 'the port has no default: it is usually 9180');
  endpoints.forEach((endpoint, index) => {
    const at = place.at('endpoints', index);
    if (isPlaceholder(at, endpoint)) return;
    if (!BASE_URL.test(endpoint)) unreachable(at, 'an endpoint is a URL with a scheme and no path');
    if (/^https/i.test(endpoint) && tlsVerify === undefined) {
      translation.report('admin-tls-unverified', at, 'tlsVerify is false unless it is set');
    }
  });

  const keyPlace = place.at('auth', 'adminKey');
  const { value, valueFrom } = auth.adminKey!;
  isPlaceholder(keyPlace, value);
  if (!valueFrom) return;
  if (!valueFrom.secretKeyRef) return unreachable(keyPlace, 'valueFrom needs a secretKeyRef');
  const { name, key } = valueFrom.secretKeyRef;
  const secret = cluster.secret(namespace, name);
  if (!secret) unreachable(keyPlace, `there is no Secret ${namespace}/${name}`);
  else if (secret.data && !secret.data.get(key)) unreachable(keyPlace, `Secret ${secret.key} has no ${key}`);
}

function enabledPlugins(translation: Translation, { plugins = [] }: Spec) {
  const entries = plugins.flatMap(({ name = '', enabled, config }, index) => {
    const place = translation.resource.at('spec', 'plugins', index);
    if (enabled === undefined) translation.report('global-plugin-off', place, `${name} has no enabled: true`);
    return (enabled && plainEntry(translation, { name, config }, place)) || [];
  });
  return withRepeatsReported(translation, entries);
}

function pluginMetadata(translation: Translation, spec: Spec): Map<string, unknown> {
  const metadata = new Map<string, unknown>();
  for (const [name, value] of Object.entries(spec.pluginMetadata ?? {})) {
    const place = translation.resource.at('spec', 'pluginMetadata', name);
    if (isRecord(value)) metadata.set(name, value);
    else translation.report('plugin-config-not-a-map', place, `the metadata of ${name} is not a map`);
  }
  return metadata;
}
