import { entryOf } from '../../../proxy/collections';
import { ANY_HOST } from '../../../proxy/route';
import { SharedParts } from '../../../proxy/shared-parts';
import { Annotations } from './annotations';
import { checkInheritance } from './canary';
import { defaultTargetsOf, describeRule, hostsOf, Rule, rulesOf, specOf } from './rules';
import { elder, Scope } from './scopes';
import { Target } from './targets';
import { Upstreams } from './upstreams';

/** A rule that is served, and its canaries, oldest first. */
export interface Base {
  readonly rule: Rule;
  readonly canaries: Rule[];
}

/** What all the Ingresses of an instance say about one host. */
export interface Host {
  readonly name: string;
  /** By key, oldest first. */
  readonly bases: Map<string, Base>;
  /** Canaries included. */
  readonly ingresses: Set<Annotations>;
  appRoot?: Annotations;
  defaultBackend?: { readonly annotations: Annotations; readonly targets: readonly Target[] };
  certificate?: { readonly annotations: Annotations; readonly secretName: string };
}

const domainGroup = (name: string) => (annotations: Annotations) =>
  annotations.select(({ scope, group }) => scope === 'domain' && group === name);
const [TLS_GROUP, IP_GROUP, ALIAS_GROUP] = ['tls', 'ip-lists', 'aliases'].map(domainGroup);

/** Merges the Ingresses of one instance by host, settling each disagreement by age as the controller does. */
export class Hosts {
  public readonly byName = new Map<string, Host>();
  public readonly parts = new SharedParts();
  public readonly upstreams = new Upstreams();
  public readonly tls = new Scope(TLS_GROUP);
  public readonly ipLists = new Scope(IP_GROUP);
  /** Some rule for each host and path, to suggest to an orphan. */
  private readonly byPath = new Map<string, Rule>();
  private readonly aliases = new Scope(ALIAS_GROUP);

  /** The Ingresses are given oldest first. */
  constructor(ingresses: readonly Annotations[]) {
    for (const annotations of ingresses) {
      const backends = annotations.once(rulesOf).map(({ backend }) => backend);
      for (const backend of [...backends, ...(annotations.once(defaultTargetsOf) ?? [])]) {
        if (backend) this.upstreams.offer(backend, annotations);
      }
      if (!annotations.bool('canary')) this.add(annotations);
    }
    for (const annotations of ingresses.filter((each) => each.bool('canary'))) {
      annotations.once(rulesOf).forEach((rule) => this.attach(rule));
    }
  }

  /** The host that each name stands for. A name that has rules of its own keeps them. */
  public withAliases(): Map<string, Host> {
    const hosts = new Map(this.byName);
    for (const host of this.byName.values()) {
      const annotations = this.aliases.supplierOf(host.name);
      for (const alias of annotations?.list('server-alias').map((name) => name.toLowerCase()) ?? []) {
        if (!/^(\*\.)?[\w.-]+$/.test(alias)) {
          annotations!.report('apig-unreadable-value', 'server-alias', `${alias} is neither a name nor a wildcard`);
        } else if (entryOf(hosts, alias, () => host) !== host) {
          annotations!.report('apig-unused-setting', 'server-alias', `${alias} already has routes of its own`);
        }
      }
    }
    return hosts;
  }

  private host(name: string): Host {
    return entryOf(this.byName, name, () => ({ name, bases: new Map(), ingresses: new Set() }));
  }

  private add(annotations: Annotations): void {
    const targets = annotations.once(defaultTargetsOf);
    const secretNames = new Map<string, string>();
    for (const { hosts, secretName } of specOf(annotations).tls) {
      for (const name of hosts.length > 0 ? hosts : [ANY_HOST]) {
        if (secretName) entryOf(secretNames, name || ANY_HOST, () => secretName);
      }
    }

    for (const name of hostsOf(annotations)) {
      const host = this.host(name);
      const secretName = secretNames.get(name);
      host.ingresses.add(annotations);
      if (secretName) host.certificate ??= { annotations, secretName };
      if (targets) host.defaultBackend ??= { annotations, targets };
      if (annotations.isOn('app-root')) this.replaceAppRoot(host, annotations);
      [this.tls, this.ipLists, this.aliases].forEach((scope) => scope.offer(name, annotations));
    }
    if (targets) this.host(ANY_HOST).defaultBackend = { annotations, targets };

    for (const rule of annotations.once(rulesOf)) {
      this.byPath.set(`${rule.host} ${rule.path}`, rule);
      const kept = entryOf(this.host(rule.host).bases, rule.key, () => ({ rule, canaries: [] })).rule;
      if (kept === rule) continue;
      const message = `${describeRule(rule)} is also claimed by ${elder(kept.annotations, annotations)} which wins`;
      annotations.report('apig-duplicate-route', rule.place, message);
    }
  }

  private replaceAppRoot(host: Host, annotations: Annotations): void {
    if (host.appRoot && host.appRoot.text('app-root') !== annotations.text('app-root')) {
      const message = `on ${host.name}, the app-root of ${annotations.ingress.describe()} applies, as the newer`;
      host.appRoot.report('apig-unused-setting', 'app-root', message);
    }
    host.appRoot = annotations;
  }

  private attach(canary: Rule): void {
    const host = this.byName.get(canary.host);
    const base = host?.bases.get(canary.key);
    if (!host || !base) {
      const near = this.byPath.get(`${canary.host} ${canary.path}`);
      const hint = near ? `; ${near.place.object} has that path as ${near.kind}, or with other conditions` : '';
      return canary.annotations.report(
        'apig-orphan-canary',
        canary.place,
        `no stable Ingress has ${describeRule(canary)}${hint}`,
      );
    }
    base.canaries.push(canary);
    host.ingresses.add(canary.annotations);
    checkInheritance(canary, base.rule);
  }
}
