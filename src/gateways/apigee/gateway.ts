import { Construct } from 'constructs';
import { SynthChecks } from '../../analysis/synth-checks';
import { dnsLabel, ensure, hostName, milliseconds, wholeNumber, within } from '../../constructs/arguments';
import { Emitter } from '../../constructs/emitter';
import { Gateway } from '../../constructs/gateway';
import { standFor } from '../../constructs/identity';
import { ownedBy } from '../../constructs/owned';
import {
  checkProps,
  DURATION,
  Fields,
  FLAG,
  instanceOf,
  listOf,
  memberOf,
  METADATA,
  required,
  struct,
  TEXT,
} from '../../constructs/shapes';
import { ApigeeEmitter, ExternalGatewayEmitter } from './emit/emitter';
import { Installation, Site } from './emit/site';
import { ApigeeGatewayProps, ApigeeTemplateRule, ExternalApigeeGatewayOptions, GkeGatewayClass } from './gateway-props';
import { ApigeePolicy, ApigeePolicyKind } from './policies';
import { EXTENSION_TIMEOUT_MS, GKE_CLASSES } from './resources';

const GATEWAY_CLASS = memberOf('GkeGatewayClass', GkeGatewayClass);
const POLICY = instanceOf(ApigeePolicy, 'an ApigeePolicy, such as new SpikeArrestPolicy(…)');
const KINDS = listOf(memberOf('ApigeePolicyKind', ApigeePolicyKind));
const GATEWAY_FIELDS: Fields<ApigeeGatewayProps> = {
  name: required(TEXT),
  metadata: METADATA,
  apimNamespace: TEXT,
  gatewayClass: GATEWAY_CLASS,
  region: TEXT,
  addressName: TEXT,
  sslPolicy: TEXT,
  routeNamespaces: listOf(TEXT),
  environment: TEXT,
  failOpen: FLAG,
  timeout: DURATION,
  serviceAccount: TEXT,
  policies: listOf(POLICY),
  templateRule: struct<ApigeeTemplateRule>({
    requiredKinds: KINDS,
    allowedKinds: KINDS,
    deniedKinds: KINDS,
    existingName: TEXT,
  }),
};

/** A GKE Gateway that calls Apigee for each request. The cluster needs the Apigee Operator for Kubernetes. */
export class ApigeeGateway extends Gateway {
  /** A Gateway that is made elsewhere. It takes routes; its hosts, limits, policies and products are its owner's. */
  public static fromGatewayName(
    scope: Construct,
    id: string,
    name: string,
    options: ExternalApigeeGatewayOptions = {},
  ): Gateway {
    return new ExternalGateway(scope, id, name, options);
  }

  /** `Apigee`. */
  public readonly vendor: string = 'Apigee';

  /** @internal */
  protected readonly _emitter: ApigeeEmitter;

  constructor(scope: Construct, id: string, props: ApigeeGatewayProps) {
    super(scope, id);
    within(this, () => checkProps(props, GATEWAY_FIELDS));
    const { name, metadata, gatewayClass } = props;
    const site = within(this, () => siteOf(this, name, { namespace: metadata?.namespace, gatewayClass }));
    standFor(this, identityOf(site));
    this._emitter = within(this, () => new ApigeeEmitter(site, installationOf(this, site, props)));
    props.policies?.forEach((policy) => this.addPolicy(policy));
    SynthChecks.enable(this);
  }

  /** Adds a policy for every request. It runs after those added earlier, and before those of a route. */
  public addPolicy(policy: ApigeePolicy): void {
    within(this, () => POLICY('a policy', policy));
    this._emitter.addPolicy(policy._plan);
  }
}

class ExternalGateway extends Gateway {
  public readonly vendor = 'Apigee';
  /** @internal */
  protected readonly _emitter: Emitter;

  constructor(scope: Construct, id: string, name: string, options: ExternalApigeeGatewayOptions) {
    super(scope, id);
    within(this, () => checkProps(options, { namespace: TEXT, gatewayClass: GATEWAY_CLASS, listener: TEXT }));
    const site = { ...within(this, () => siteOf(this, name, options)), isExternal: true };
    standFor(this, identityOf(site), site.listener);
    this._emitter = new ExternalGatewayEmitter(site);
    SynthChecks.enable(this);
  }
}

function siteOf(gateway: Gateway, name: string, options: ExternalApigeeGatewayOptions): Site {
  const className = options.gatewayClass ?? GkeGatewayClass.GLOBAL_EXTERNAL;
  const gkeClass = GKE_CLASSES.get(className)!;
  return {
    intents: gateway._intents,
    name: dnsLabel('name', name),
    namespace: dnsLabel('the namespace', ownedBy(gateway, { namespace: options.namespace }).namespace),
    className,
    gkeClass,
    isExternal: false,
    listener: options.listener && hostName('listener', options.listener),
  };
}

function identityOf({ namespace, name }: Site): string {
  return `the Gateway ${namespace}/${name}`;
}

function installationOf(
  gateway: Gateway,
  { name, className, gkeClass }: Site,
  props: ApigeeGatewayProps,
): Installation {
  const { region, timeout, metadata } = props;
  ensure(gkeClass.isGlobal || region, `${className} needs a region, such as europe-west1`);
  ensure(!gkeClass.isGlobal || !region, `${className} takes no region: choose a regional gatewayClass`);
  ensure((metadata?.name ?? name) === name, 'metadata.name must be left out: `name` names the Gateway');
  const { min, max } = EXTENSION_TIMEOUT_MS;
  return {
    ...ownedBy(gateway, { ...metadata, name }),
    apimNamespace: dnsLabel('apimNamespace', props.apimNamespace ?? 'apim'),
    location: region ? dnsLabel('region', region) : 'global',
    routeNamespaces: (props.routeNamespaces ?? []).map((each) => dnsLabel('each of routeNamespaces', each)),
    failOpen: props.failOpen ?? false,
    timeoutMs: timeout && wholeNumber('timeout, in milliseconds,', milliseconds('timeout', timeout), min, max),
    environment: props.environment,
    serviceAccount: props.serviceAccount,
    addressName: props.addressName,
    sslPolicy: props.sslPolicy,
    templateRule: props.templateRule,
  };
}
