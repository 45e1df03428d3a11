import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { APISIX_CONSUMER, AuthParameter } from '../../resources/apisix-consumer';
import { consumerUsername } from '../../resources/common';
import { addConsumer } from '../admission';
import { reportTrailingNewlines } from '../credential-secrets';
import { PluginEntry } from '../data-plane/config';
import { byName, v2Entries, withoutEmpty } from '../plugin-entries';
import { Translation } from '../translation';
import { AUTH_METHODS, AUTH_PLUGINS, AuthMethod } from './rule-plugins';

type ApisixConsumer = Resource<Infer<typeof APISIX_CONSUMER.body>>;
type Fields = Record<string, unknown>;

const DEFAULT_JWT_LIFETIME_SECONDS = 86400;

/** The entries of a Secret that bear on each method. */
const SECRET_ENTRIES: Record<AuthMethod, { required: string[]; optional?: string[] }> = {
  keyAuth: { required: ['key'] },
  basicAuth: { required: ['username', 'password'] },
  jwtAuth: {
    required: ['key'],
    optional: ['secret', 'public_key', 'algorithm', 'exp', 'base64_secret', 'lifetime_grace_period'],
  },
  wolfRBAC: { required: [], optional: ['server', 'appid', 'header_prefix'] },
  hmacAuth: { required: ['key_id', 'secret_key'] },
  ldapAuth: { required: ['user_dn'] },
};

export function translateApisixConsumer(translation: Translation, consumer: ApisixConsumer): void {
  const { authParameter = {}, plugins } = consumer.body.spec ?? {};
  const place = consumer.at('spec');
  const [method, ...ignored] = AUTH_METHODS.filter((each) => authParameter[each]);
  for (const other of ignored) {
    const message = `only ${method} is used; further credentials can go under plugins`;
    translation.report('apisix-field-ignored', place.at('authParameter', other), message);
  }

  const credential = method && credentialOf(translation, method, authParameter, place.at('authParameter', method));
  const lookUp = (name: string, at: Place) => translation.cluster.secret(consumer.namespace, name, at);
  const entries = v2Entries(translation, plugins, place.at('plugins'), lookUp);
  addConsumer(translation, {
    name: consumerUsername(consumer.namespace, consumer.name),
    place,
    labels: consumer.labels,
    plugins: byName(credential ? [credential, ...entries] : entries),
    credentials: [],
  });
}

function credentialOf(
  translation: Translation,
  method: AuthMethod,
  parameter: AuthParameter,
  place: Place,
): PluginEntry | undefined {
  const { value, secretRef } = parameter[method]!;
  const name = AUTH_PLUGINS[method];
  if (value) return { name, config: configOf(method, value), place: place.at('value'), confidential: true };
  if (!secretRef) return translation.drop('credential-missing', place, `${method} has neither a value nor a secretRef`);

  const at = place.at('secretRef');
  const secret = translation.requiredSecret(translation.resource.namespace, secretRef.name, at);
  if (!secret) return undefined;
  const { key, data } = secret;
  if (!data) return { name, config: {}, place: at, unseenSecret: key };

  const { required, optional = [] } = SECRET_ENTRIES[method];
  const absent = required.filter((entry) => !data.get(entry)).join(' and no ');
  if (absent) return translation.drop('secret-unusable', at, `Secret ${key} has no ${absent}`);
  reportTrailingNewlines(translation, secret, at);
  const fields = Object.fromEntries([...required, ...optional].map((entry) => [entry, typed(entry, data.get(entry))]));
  return { name, config: configOf(method, fields), place: at, confidential: true };
}

function typed(entry: string, text = ''): unknown {
  if (entry === 'base64_secret') return text === 'true';
  if (entry === 'exp' || entry === 'lifetime_grace_period') return /^[-+]?\d+$/.test(text) ? Number(text) : 0;
  return text;
}

function configOf(method: AuthMethod, fields: Fields): Fields {
  const { required, optional = [] } = SECRET_ENTRIES[method];
  const pick = (names: string[]) => Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
  const config = { ...pick(required), ...withoutEmpty(pick(optional)) };
  if (method === 'jwtAuth' && !(Number(config.exp) >= 1)) config.exp = DEFAULT_JWT_LIFETIME_SECONDS;
  return config;
}
