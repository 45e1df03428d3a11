import { Construct } from 'constructs';
import { API_KEY_HEADER, AuthenticationIntent, ConsumerIntent, CredentialIntent } from '../../../constructs/intent';
import { metadataFor, ownedBy } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { entryOf } from '../../../proxy/collections';
import { APISIX_CONSUMER } from '../resources/apisix-consumer';
import { consumerUsername } from '../resources/common';
import { Installation } from './installation';
import { quotaAsLimit, rateLimit } from './limits';
import { externalSecrets, PluginEntry, pluginsAmong, writePlugins } from './plugin-entry';

const METHODS = {
  key: { field: 'keyAuth', plugin: 'key-auth' },
  basic: { field: 'basicAuth', plugin: 'basic-auth' },
  jwt: { field: 'jwtAuth', plugin: 'jwt-auth' },
  hmac: { field: 'hmacAuth', plugin: 'hmac-auth' },
  ldap: { field: 'ldapAuth', plugin: 'ldap-auth' },
  wolf: { field: 'wolfRBAC', plugin: 'wolf-rbac' },
} as const;

/** An allow-list may not be empty, so a route that nobody may use refuses by itself. */
const NOBODY: PluginEntry = { name: 'fault-injection', config: { abort: { http_status: 401 } } };

/** Emits ApisixConsumers, and the plugins that let just some of them into a route. */
export class Consumers {
  private readonly usernames = new Map<ConsumerIntent, string>();
  private readonly bySecret = new Map<string, ConsumerIntent>();

  constructor(private readonly installation: Installation) {}

  public add(consumer: ConsumerIntent): void {
    const { scope, namespace, credential } = consumer;
    const plugins = consumerPlugins(this.installation, consumer);
    const object = new PlannedObject(scope, 'Resource', APISIX_CONSUMER, metadataFor(consumer), () => ({
      spec: {
        ingressClassName: this.installation.className,
        authParameter: { [METHODS[credential.kind].field]: { secretRef: { name: credential.secret.name } } },
        plugins: writePlugins(plugins),
      },
      external: [
        ...this.installation.external,
        ...externalReferences(namespace, [credential.secret]),
        ...externalSecrets(namespace, plugins),
      ],
    }));
    this.usernames.set(consumer, consumerUsername(namespace, object.name));
  }

  public has(consumer: ConsumerIntent): boolean {
    return this.usernames.has(consumer);
  }

  /** A user name may belong to one consumer only, so routes that share a Secret share the consumer made for it. */
  public consumersOf(authentication: AuthenticationIntent, routeNamespace: string): readonly ConsumerIntent[] {
    if (authentication.kind === 'consumers') return authentication.consumers;
    const { secret } = authentication;
    const namespace = secret.namespace ?? routeNamespace;
    const shared = entryOf(this.bySecret, `${namespace}/${secret.name}`, () => {
      const id = `User-${namespace}--${secret.name.replaceAll('.', '-dot-')}`;
      const owned = ownedBy(new Construct(this.installation.intents.gateway, id), {}, namespace);
      const consumer: ConsumerIntent = { ...owned, credential: { kind: 'basic', secret }, extensions: [] };
      this.add(consumer);
      return consumer;
    });
    return [shared];
  }

  /** An authentication plugin alone would let in every consumer of the gateway. */
  public admitting(consumers: readonly ConsumerIntent[], realm?: string): PluginEntry[] {
    if (consumers.length === 0) return [NOBODY];
    const byKind = new Map(consumers.map(({ credential }) => [credential.kind, credential]));
    const checks = [...byKind.keys()].sort().map((kind) => checkOf(byKind.get(kind)!, realm));
    const anyOfThem = { auth_plugins: checks.map(({ name, config }) => ({ [name]: config })) };
    const whitelist = consumers.flatMap((consumer) => this.usernames.get(consumer) ?? []).sort();
    return [
      checks.length === 1 ? checks[0] : { name: 'multi-auth', config: anyOfThem },
      { name: 'consumer-restriction', config: { whitelist } },
    ];
  }
}

/** A limit on a consumer is counted across all of its routes. */
export function consumerPlugins(installation: Installation, { tier, extensions }: ConsumerIntent): PluginEntry[] {
  return [...(tier?.quota ? [rateLimit(installation, quotaAsLimit(tier.quota))] : []), ...pluginsAmong(extensions)];
}

function checkOf(credential: CredentialIntent, realm?: string): PluginEntry {
  const name = METHODS[credential.kind].plugin;
  if (credential.kind === 'key') return { name, config: { header: API_KEY_HEADER } };
  if (credential.kind !== 'ldap') return { name, config: { realm } };
  const { address, baseDn, tls = true } = credential.directory;
  return { name, config: { ldap_uri: address, base_dn: baseDn, use_tls: tls, tls_verify: tls } };
}
