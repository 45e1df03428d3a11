import { Cluster } from '../../../manifests/cluster';
import { DEFAULT_CLASS_ANNOTATION, INGRESS_CLASS, IngressClass } from '../../../manifests/ingress';
import { Place, Resource } from '../../../manifests/resource';
import { closest, didYouMean } from '../../../manifests/spelling';
import { entryOf } from '../../../proxy/collections';
import { GatewayIdentity } from '../../gateway-api/read/attached';
import { GATEWAY, GATEWAY_CLASS } from '../../gateway-api/resources/gateway';
import { APISIX_GROUP, CONTROLLER_NAME, PARAMETERS_NAMESPACE_ANNOTATION } from '../resources/common';
import { GATEWAY_PROXY } from '../resources/gateway-proxy';
import { installationOf } from './gateway-proxy';
import { Installation } from './installation';
import { report } from './report';
import { ApisixSettings } from './settings';

/** Taken to be installed elsewhere when the manifests hold no IngressClass, or no GatewayClass of this name. */
export const USUAL_CLASS = 'apisix';

const CONTROLLER_NAME_OF_1X = 'apisix.apache.org/apisix-ingress';

/** Which APISIX each IngressClass and Gateway leads to. */
export class Wiring {
  private readonly controllerName: string;
  /** By GatewayProxy, or by class for one that is made elsewhere. */
  private readonly installations = new Map<string, Installation>();
  /** The controller's classes and Gateways, whether or not they lead anywhere. */
  private readonly classes = new Map<string, Installation | undefined>();
  private readonly gateways = new Map<string, Installation | undefined>();
  private readonly defaultClass: string | undefined;
  private readonly hasForeignDefault: boolean;
  private readonly holdsNoClass: boolean;

  constructor(
    private readonly cluster: Cluster,
    private readonly settings: ApisixSettings,
  ) {
    this.controllerName = settings.controllerName ?? CONTROLLER_NAME;
    const own = cluster.all(INGRESS_CLASS).filter((each) => this.isOwn(each, 'controller'));
    this.holdsNoClass = cluster.unchecked(INGRESS_CLASS.kind).length === 0;
    this.defaultClass = own.find(isDefault)?.name;
    this.hasForeignDefault = cluster.all(INGRESS_CLASS).some((each) => isDefault(each) && !own.includes(each));

    for (const resource of cluster.all(GATEWAY)) {
      const gatewayClass = cluster.get(GATEWAY_CLASS, '', resource.body.spec.gatewayClassName);
      const gateway = { resource, gatewayClass, isExternal: false };
      if (this.owns(gateway)) this.gateways.set(resource.key, named(this.wireGateway(gateway), resource.key));
    }
    own.forEach((each) => this.classes.set(each.name, named(this.wireClass(each), each.name)));
  }

  /** Every gateway that something leads to. With none, one that serves nothing. */
  public all(): Installation[] {
    if (this.installations.size === 0) this.elsewhere(USUAL_CLASS).names.push(...this.gateways.keys());
    return [...this.installations.values()];
  }

  public owns({ resource, gatewayClass, isExternal }: GatewayIdentity): boolean {
    if (isExternal) return true;
    if (gatewayClass) return this.isOwn(gatewayClass, 'controllerName');
    const { gatewayClassName, infrastructure } = resource.body.spec;
    return gatewayClassName === USUAL_CLASS || infrastructure?.parametersRef?.group === APISIX_GROUP;
  }

  public isOwnGateway(namespace: string, name: string): boolean {
    return this.gateways.has(`${namespace}/${name}`) || this.isExternalGateway(namespace, name);
  }

  public ofGateway(namespace: string, name: string): Installation | undefined {
    const key = `${namespace}/${name}`;
    if (!this.gateways.has(key) && this.isExternalGateway(namespace, name)) {
      this.gateways.set(key, named(this.main(), key));
    }
    return this.gateways.get(key);
  }

  public isOwnClass(name: string): boolean {
    return this.classes.has(name) || this.isAdopted(name) || this.isExternalClass(name);
  }

  /** Whether an Ingress is for this controller, or should be. `isMeant` says that there are other signs of that. */
  public claimsIngress(className: string | undefined, place: Place, isMeant: boolean): boolean {
    const { cluster } = this;
    if (className ? this.isOwnClass(className) : this.defaultClass !== undefined) return true;
    if (className ? cluster.get(INGRESS_CLASS, '', className) : this.hasForeignDefault) return false;
    if (isMeant || (className && closest(className, [USUAL_CLASS, ...this.classes.keys()]))) return true;
    report(cluster, 'apisix-other-class', place, className ? `its class is ${className}` : 'it names no class');
    return false;
  }

  /** Where an object of this class is served. `place` is the field that names the class, or that should. */
  public ofClass(written: string | undefined, place: Place): Installation | undefined {
    const name = written || this.defaultClass;
    if (name === undefined) return this.withoutClass(place);
    if (this.classes.has(name)) return this.classes.get(name);
    if (this.isAdopted(name)) return this.main();
    if (this.isExternalClass(name)) return entryOf(this.classes, name, () => named(this.sole(name), name));
    const message = this.cluster.get(INGRESS_CLASS, '', name)
      ? `IngressClass ${name} is another controller's`
      : `there is no IngressClass ${name}.${didYouMean(name, this.holdsNoClass ? [USUAL_CLASS] : this.classes.keys())}`;
    report(this.cluster, 'apisix-class-unknown', place, message);
    return undefined;
  }

  private withoutClass(place: Place): Installation | undefined {
    if (this.holdsNoClass) {
      report(this.cluster, 'apisix-class-assumed', place, 'it names no class');
      return this.ofClass(USUAL_CLASS, place);
    }
    report(this.cluster, 'apisix-class-unknown', place, "it names no class, and none of APISIX's is the default");
    return undefined;
  }

  private isOwn<Field extends string>(someClass: Resource<{ spec: Record<Field, string> }>, field: Field): boolean {
    const controller: string = someClass.body.spec[field];
    const place = someClass.at('spec', field);
    if (controller === this.controllerName) return true;
    const isOwnByDefault = controller === CONTROLLER_NAME;
    if (!isOwnByDefault && (controller === CONTROLLER_NAME_OF_1X || closest(controller, [this.controllerName]))) {
      report(this.cluster, 'controller-name-misspelt', place, `the controller's name is ${this.controllerName}`);
    }
    return false;
  }

  private isAdopted(name: string): boolean {
    return this.cluster.options.ingressClasses?.includes(name) ?? false;
  }

  private isExternalClass(name: string): boolean {
    if (this.cluster.get(INGRESS_CLASS, '', name)) return false;
    return (this.holdsNoClass && name === USUAL_CLASS) || this.cluster.isExternal(INGRESS_CLASS.kind, '', name);
  }

  private isExternalGateway(namespace: string, name: string): boolean {
    return this.cluster.isExternal(GATEWAY.kind, namespace, name) && !this.cluster.get(GATEWAY, namespace, name);
  }

  /** The gateway for objects that do not say which they mean. */
  private main(): Installation {
    const [first] = [...this.classes.values(), ...this.installations.values()].filter((each) => each !== undefined);
    return first ?? this.elsewhere(USUAL_CLASS);
  }

  /** A class that is made elsewhere shares the one APISIX that the Gateways lead to, if that has no class yet. */
  private sole(name: string): Installation {
    const [only, other] = new Set([...this.gateways.values()].filter((each) => each !== undefined));
    return only && !other && ![...this.classes.values()].includes(only) ? only : this.elsewhere(name);
  }

  private elsewhere(name: string): Installation {
    return entryOf(this.installations, name, () => {
      const installation = new Installation(this.cluster, Boolean(this.settings.standalone));
      installation.names.push(name);
      return installation;
    });
  }

  private wireClass(ingressClass: IngressClass): Installation | undefined {
    const { parameters } = ingressClass.body.spec;
    const namespace = ingressClass.annotations[PARAMETERS_NAMESPACE_ANNOTATION] || parameters?.namespace || 'default';
    const reference = parameters && { ...parameters, group: parameters.apiGroup };
    return this.wire(ingressClass.at('spec', 'parameters'), namespace, reference);
  }

  private wireGateway({ resource }: GatewayIdentity): Installation | undefined {
    const place = resource.at('spec', 'infrastructure', 'parametersRef');
    return this.wire(place, resource.namespace, resource.body.spec.infrastructure?.parametersRef);
  }

  private wire(place: Place, namespace: string, reference?: { group?: string; kind: string; name: string }) {
    const { cluster } = this;
    if (reference?.group !== APISIX_GROUP || reference.kind !== GATEWAY_PROXY.kind) {
      const message = `${place.path.join('.')} must name a GatewayProxy of ${APISIX_GROUP}`;
      report(cluster, 'gateway-proxy-missing', place, message);
      return undefined;
    }
    const key = `${namespace}/${reference.name}`;
    const proxy = cluster.get(GATEWAY_PROXY, namespace, reference.name);
    if (proxy) return entryOf(this.installations, key, () => named(installationOf(cluster, proxy, this.settings), key));
    if (cluster.isExternal(GATEWAY_PROXY.kind, namespace, reference.name)) return this.elsewhere(key);

    const namesake = cluster.all(GATEWAY_PROXY).find(({ name }) => name === reference.name);
    const hint = namesake ? `; the one of that name is in ${namesake.namespace}` : '';
    report(cluster, 'gateway-proxy-missing', place, `there is no GatewayProxy ${key}${hint}`);
    return undefined;
  }
}

function isDefault({ annotations }: IngressClass): boolean {
  return annotations[DEFAULT_CLASS_ANNOTATION] === 'true';
}

function named<T extends Installation | undefined>(installation: T, name: string): T {
  if (!installation?.names.includes(name)) installation?.names.push(name);
  return installation;
}
