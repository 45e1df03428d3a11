import { Cluster } from '../../../manifests/cluster';
import { COMMON_FINDINGS } from '../../../manifests/findings';
import { CLASS_ANNOTATION, DEFAULT_CLASS_ANNOTATION, INGRESS_CLASS, IngressClass } from '../../../manifests/ingress';
import { Resource } from '../../../manifests/resource';
import { Infer } from '../../../manifests/schema';
import { closest, didYouMean } from '../../../manifests/spelling';
import { formatPath, validate } from '../../../manifests/validate';
import { entryOf } from '../../../proxy/collections';
import { APIG_CONFIG, APIG_CONTROLLER, APIG_GROUP, CONSOLE_SETTINGS_ANNOTATION } from '../resources/apig-config';
import { FINDINGS } from './findings';
import { APIG_SETTINGS, ApigSettings } from './settings';

export type ApigConfig = Resource<Infer<typeof APIG_CONFIG.body>>;

/** One gateway instance, and the Ingresses that it watches. */
export interface Instance {
  readonly name: string;
  /** Absent for an instance that is made elsewhere. */
  readonly config?: ApigConfig;
  /** The empty name stands for every class. */
  readonly classes: Set<string>;
}

export const DEFAULT_CLASS = 'apig';
/** APIG's own controller, and those of the gateways that it is built from. */
export const CONTROLLERS = [APIG_CONTROLLER, 'mse.alibabacloud.com/ingress', 'higress.io/higress-controller'];

export function hasVendorAnnotation(ingress: Resource): boolean {
  return Object.keys(ingress.annotations).some((key) => /^(higress|mse)\./.test(key));
}

/** The class that an Ingress states, even one that the API server refuses. An empty annotation still counts. */
export function statedClass(ingress: Resource): string | undefined {
  const { spec } = ingress.body as { spec?: { ingressClassName?: string } };
  return ingress.annotations[CLASS_ANNOTATION] ?? spec?.ingressClassName;
}

/** The instances that the manifests describe or rely on, of which there is always one. */
export class Instances {
  public readonly all: readonly Instance[];
  private readonly defaultClass: string | undefined;

  constructor(private readonly cluster: Cluster) {
    const byName = new Map(
      cluster
        .all(APIG_CONFIG)
        .map((config): [string, Instance] => [config.name, { name: config.name, config, classes: new Set() }]),
    );
    const elsewhere = (name: string) => entryOf(byName, name, () => ({ name, classes: new Set<string>() }));

    for (const ingressClass of cluster.all(INGRESS_CLASS)) {
      const name = this.boundInstance(ingressClass);
      if (name !== undefined) elsewhere(name).classes.add(ingressClass.name);
    }
    for (const { config, classes } of byName.values()) {
      if (config && classes.size === 0) classes.add(this.watchedClass(config));
    }
    const known = new Set([...byName.values()].flatMap(({ classes }) => [...classes]));
    for (const name of new Set(cluster.unchecked('Ingress').map(statedClass))) {
      if (name && !known.has(name) && cluster.isExternal(APIG_CONFIG.kind, '', name)) elsewhere(name).classes.add(name);
    }
    if (byName.size === 0) {
      const isTaken = cluster.get(INGRESS_CLASS, '', DEFAULT_CLASS) || cluster.hasGroup(APIG_GROUP);
      byName.set(DEFAULT_CLASS, { name: DEFAULT_CLASS, classes: new Set(isTaken ? [] : [DEFAULT_CLASS]) });
    }

    this.all = [...byName.values()];
    cluster.options.ingressClasses?.forEach((name) => this.all[0].classes.add(name));
    this.defaultClass = cluster
      .all(INGRESS_CLASS)
      .find((each) => each.annotations[DEFAULT_CLASS_ANNOTATION] === 'true')?.name;
  }

  public serving(ingress: Resource): Instance[] {
    return this.all.filter((instance) => this.takesClassOf(instance, ingress) && watches(instance, ingress));
  }

  /** An error for an Ingress that looks meant for APIG, and a note for any other. */
  public reportUnserved(ingress: Resource, isMeantForApig: boolean): void {
    const { cluster } = this;
    const name = this.classOf(ingress);
    const hiding = this.all.find((instance) => this.takesClassOf(instance, ingress));
    if (hiding) {
      const message = `ApigConfig ${hiding.name} watches only namespace ${watchedNamespace(hiding)}`;
      return cluster.report(FINDINGS['apig-not-served'], ingress.at('metadata', 'namespace'), message);
    }
    const controller = name && cluster.get(INGRESS_CLASS, '', name)?.body.spec.controller;
    if (controller ? !CONTROLLERS.includes(controller) : name && cluster.isExternal('IngressClass', '', name)) return;

    const served = this.all.flatMap(({ classes }) => [...classes]);
    const isOurs = isMeantForApig || controller || !name || name === DEFAULT_CLASS || closest(name, served);
    const code = isOurs || hasVendorAnnotation(ingress) ? 'apig-not-served' : 'apig-other-class';
    const has = name ? `its class is ${name}` : 'it has no class';
    const place =
      CLASS_ANNOTATION in ingress.annotations
        ? ingress.atAnnotation(CLASS_ANNOTATION)
        : ingress.at('spec', 'ingressClassName');
    cluster.report(
      FINDINGS[code],
      place,
      `${has}, and APIG serves ${served.join(', ') || 'none'}.${didYouMean(name ?? '', served)}`,
    );
  }

  /** The API server fills in the default class as it creates an Ingress. */
  private classOf(ingress: Resource): string | undefined {
    return statedClass(ingress) ?? (wasApplied(ingress) ? undefined : this.defaultClass);
  }

  private takesClassOf({ classes }: Instance, ingress: Resource): boolean {
    return classes.has('') || classes.has(this.classOf(ingress) || 'nginx');
  }

  private boundInstance(ingressClass: IngressClass): string | undefined {
    const { cluster } = this;
    const { controller, parameters } = ingressClass.body.spec;
    const report = (field: string, message: string) =>
      cluster.report(FINDINGS['apig-unbound-class'], ingressClass.at('spec', field), message);

    if (controller !== APIG_CONTROLLER) {
      if (parameters?.kind === APIG_CONFIG.kind) report('controller', `its controller must be ${APIG_CONTROLLER}`);
      return CONTROLLERS.includes(controller) ? (parameters?.name ?? ingressClass.name) : undefined;
    }
    const configs = cluster.all(APIG_CONFIG);
    if (parameters?.kind !== APIG_CONFIG.kind || parameters.apiGroup !== APIG_GROUP) {
      const isWatched = configs.some(
        ({ body }) => (body.spec.ingress?.local?.ingressClass ?? DEFAULT_CLASS) === ingressClass.name,
      );
      if (!isWatched) report('parameters', `its parameters name no ApigConfig of ${APIG_GROUP}`);
      return undefined;
    }
    const { name } = parameters;
    if (cluster.get(APIG_CONFIG, '', name) || cluster.isExternal(APIG_CONFIG.kind, '', name)) return name;
    report(
      'parameters',
      `there is no ApigConfig ${name}.${didYouMean(
        name,
        configs.map((config) => config.name),
      )}`,
    );
    // Manifests with no ApigConfig at all most likely leave it to another repository.
    return cluster.hasGroup(APIG_GROUP) ? undefined : name;
  }

  private watchedClass(config: ApigConfig): string {
    const name = config.body.spec.ingress?.local?.ingressClass;
    if (name === undefined && !config.body.spec.gatewayAPI?.local?.enable) {
      this.cluster.report(
        FINDINGS['apig-class-unset'],
        config.at('spec'),
        `it names no class; ${DEFAULT_CLASS} is assumed`,
      );
    }
    return name ?? DEFAULT_CLASS;
  }
}

export function wasApplied({ createdAt }: Resource): boolean {
  return createdAt !== Number.MAX_SAFE_INTEGER;
}

/** An instance that is adopted with `override: false` takes nothing from its ApigConfig but the class. */
export function keepsOwnSettings({ body: { spec } }: ApigConfig): boolean {
  return Boolean(spec.id) && spec.override === false;
}

function watchedNamespace({ config }: Instance): string | undefined {
  return config && !keepsOwnSettings(config) ? config.body.spec.ingress?.local?.watchNamespace || undefined : undefined;
}

function watches(instance: Instance, { namespace }: Resource): boolean {
  return (watchedNamespace(instance) ?? namespace) === namespace;
}

/** Reports what an ApigConfig says in vain, and what it wipes by not saying it. */
export function checkConfig(cluster: Cluster, config: ApigConfig): void {
  const { id, override, global, monitor, ingress } = config.body.spec;
  if (monitor?.tracing?.openTelemetry && monitor.tracing.xTrace) {
    const place = config.at('spec', 'monitor', 'tracing', 'xTrace');
    cluster.report(FINDINGS['apig-unused-setting'], place, 'xTrace is outranked by openTelemetry');
  }
  if (global?.ipAccessControl?.whitelist?.length && global.ipAccessControl.blacklist?.length) {
    const place = config.at('spec', 'global', 'ipAccessControl', 'blacklist');
    cluster.report(FINDINGS['apig-lost-protection'], place, 'an instance takes a whitelist or a blacklist, never both');
  }
  if (!id) return;
  const groups = { ingress, 'global.tls': global?.tls, 'global.ipAccessControl': global?.ipAccessControl, monitor };
  const names = (stated: boolean) =>
    Object.entries(groups).flatMap(([name, value]) => (Boolean(value) === stated ? [name] : []));
  const report = (message: string) => cluster.report(FINDINGS['apig-adoption'], config.at('spec', 'override'), message);
  const unheard = names(true).filter((name) => name !== 'ingress');
  if (ingress?.local?.watchNamespace) unheard.push('ingress.local.watchNamespace');
  if (override === undefined) {
    report(`it adopts ${id} without saying whether to override its settings`);
  } else if (override && names(false).length > 0) {
    report(`override: true resets what is left out: ${names(false).join(', ')}`);
  } else if (!override && unheard.length > 0) {
    report(`with override: false these have no effect: ${unheard.join(', ')}`);
  }
}

/** The console's parameters, as an annotation declares them. */
export function declaredSettings(cluster: Cluster, holder: Resource | undefined): ApigSettings {
  const text = holder?.annotations[CONSOLE_SETTINGS_ANNOTATION];
  if (!holder || text === undefined) return {};
  const { value, problems } = validate(APIG_SETTINGS, parseJson(text));
  for (const { path, message } of problems) {
    const place = holder.atAnnotation(CONSOLE_SETTINGS_ANNOTATION);
    cluster.report(
      COMMON_FINDINGS['invalid-object'],
      place,
      `${formatPath([CONSOLE_SETTINGS_ANNOTATION, ...path])}: ${message}`,
    );
  }
  return problems.length === 0 ? value : {};
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
