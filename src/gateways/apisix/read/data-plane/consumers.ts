import type { Cluster } from '../../../../manifests/cluster';
import type { Place } from '../../../../manifests/resource';
import { entryOf } from '../../../../proxy/collections';
import type { Doubts } from '../../../../proxy/deadline';
import { httpPlugins } from '../plugins/catalogue';
import type { ConsumerConfig, PluginEntry, Plugins } from './config';
import { DATA_PLANE_FINDINGS } from './findings';
import { parsePlugin } from './plugin-entries';

export interface Consumer {
  readonly name: string;
  readonly labels: ReadonlyMap<string, string>;
  /** Without its credentials. */
  readonly plugins: Plugins;
}

export interface Credential<Config = unknown> {
  readonly consumer: Consumer;
  readonly config: Config;
  /** Absent for one that is written among the consumer's plugins. */
  readonly id?: string;
  /** Why the outcome of presenting it cannot be known, if so. */
  readonly doubt?: string;
}

export interface Holders {
  count: number;
  readonly namespaces: Set<string>;
}

/** The credentials of one authentication plugin. */
interface Keyring extends Holders {
  readonly byLookup: Map<string, Credential>;
  /** Every credential and who holds it, as plain data. */
  readonly roster: unknown[];
  /** Why there may be further ones. */
  doubt?: string;
}

/** A gateway's consumers, by name and by credential. */
export class Consumers {
  public readonly all: Consumer[] = [];
  private readonly byName = new Map<string, Consumer>();
  /** By name without the namespace, for hints. */
  private readonly byShortName = new Map<string, Consumer>();
  private readonly keyrings = new Map<string, Keyring>();

  constructor(
    configs: readonly ConsumerConfig[],
    private readonly cluster: Cluster,
  ) {
    const isCredential = ({ name }: PluginEntry) => httpPlugins().get(name)?.isCredential;
    for (const { name, labels, plugins, credentials, place } of configs) {
      const others = new Map([...plugins].filter(([, entry]) => !isCredential(entry)));
      const consumer = { name, labels: new Map(Object.entries(labels)), plugins: others };
      this.all.push(consumer);
      this.byName.set(name, consumer);
      this.byShortName.set(place.resource.name, consumer);
      for (const entry of [...plugins.values()].filter(isCredential)) this.addCredential(consumer, entry);
      for (const entry of credentials) this.addCredential(consumer, entry, entry.id);
    }
  }

  public named(name: string): Consumer | undefined {
    return this.byName.get(name);
  }

  public credentialsOf<Config>(plugin: string): Credential<Config>[] {
    return [...(this.keyrings.get(plugin)?.byLookup.values() ?? [])] as Credential<Config>[];
  }

  /** Whom the plugin lets in, for comparing two gateways. */
  public rosterOf(plugin: string): unknown {
    return this.keyrings.get(plugin)?.roster;
  }

  /** How many credentials the plugin takes, and where their consumers are. */
  public holdersOf(plugin: string): Holders | undefined {
    return this.keyrings.get(plugin);
  }

  public find<Config>(plugin: string, lookup: unknown, doubts: Doubts): Credential<Config> | undefined {
    const keyring = this.keyrings.get(plugin);
    const credential = keyring?.byLookup.get(lookup as string);
    const doubt = credential ? credential.doubt : keyring?.doubt;
    if (doubt) doubts.cannotModel(doubt);
    return credential as Credential<Config> | undefined;
  }

  /** Reports a name that no consumer has, unless it could belong to one that is made elsewhere. */
  public reviewName(name: string, place: Place): void {
    if (this.byName.has(name)) return;
    const meant = this.byShortName.get(name.slice(name.indexOf('/') + 1));
    if (!meant && name.includes('_')) return;
    const hint = meant ? ` Did you mean "${meant.name}"?` : '';
    this.cluster.report(DATA_PLANE_FINDINGS['unknown-consumer-name'], place, `no consumer is named "${name}".${hint}`);
  }

  private addCredential(consumer: Consumer, entry: PluginEntry, id?: string): void {
    const kind = httpPlugins().get(entry.name)?.plugin?.credential;
    const parsed = parsePlugin(entry, 'consumer', this.cluster);
    if (!kind || !parsed) return;
    const keyring = entryOf(this.keyrings, entry.name, (): Keyring => ({
      byLookup: new Map(),
      roster: [],
      count: 0,
      namespaces: new Set(),
    }));
    keyring.count++;
    keyring.roster.push([consumer.name, consumer.labels, id, parsed.config ?? entry.config, entry.unseenSecret]);
    keyring.namespaces.add(entry.place.resource.namespace);
    if (parsed.doubt) {
      keyring.doubt ??= `${parsed.doubt} (${entry.place.object})`;
      return;
    }

    const lookup = (parsed.config as Record<string, string>)[kind.lookupField];
    const rival = keyring.byLookup.get(lookup)?.consumer;
    let doubt: string | undefined;
    if (rival && rival !== consumer) {
      doubt = `${rival.name} and ${consumer.name} have the same ${kind.lookupField} for ${entry.name}`;
      this.cluster.report(DATA_PLANE_FINDINGS['duplicate-credential'], entry.place, doubt);
    }
    keyring.byLookup.set(lookup, { consumer, config: parsed.config, id, doubt });
  }
}
