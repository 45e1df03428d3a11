import { Construct } from 'constructs';
import { SynthChecks } from '../../analysis/synth-checks';
import { dnsLabel, ensure, objectName, within } from '../../constructs/arguments';
import { Emitter } from '../../constructs/emitter';
import { Gateway } from '../../constructs/gateway';
import { standFor } from '../../constructs/identity';
import { PlannedObject } from '../../constructs/planned-object';
import { checkProps, DATA, Fields, FLAG, required, TEXT } from '../../constructs/shapes';
import { INGRESS_CLASS } from '../../manifests/ingress';
import { formatPath, validate } from '../../manifests/validate';
import { InstanceFacts } from './emit/draft';
import { ApigEmitter } from './emit/emitter';
import { ApigInstanceOptions, checkedVersion, configSpec, INSTANCE_FIELDS } from './emit/instance';
import { VENDOR } from './emit/options';
import { APIG_SETTINGS, ApigSettings } from './read/settings';
import { APIG_CONFIG, APIG_CONTROLLER, APIG_GROUP, CONSOLE_SETTINGS_ANNOTATION } from './resources/apig-config';

/** What is true of an APIG instance, whoever owns it. */
export interface ApigGatewayOptions {
  /**
   * The instance's engine version, such as `1.2.30`. What needs a later one is a synth error.
   * @default - the latest
   */
  readonly gatewayVersion?: string;
  /**
   * Allows annotations that open-source Higress reads and Alibaba does not document. A route's `matches` need them,
   * and so does Basic authentication on a host that redirects to HTTPS.
   * @default false
   */
  readonly undocumentedAnnotations?: boolean;
  /**
   * What you have set in the console, such as how many proxies in front are trusted. No manifest can set these:
   * they are recorded in an annotation, so that tests and checks see the real client and path.
   * @default - APIG's defaults
   */
  readonly consoleSettings?: ApigSettings;
}

/** Props of `ApigGateway`. */
export interface ApigGatewayProps extends ApigGatewayOptions, ApigInstanceOptions {
  /** The name of the ApigConfig. Never change it: that destroys the instance, and makes one with a new address. */
  readonly name: string;
  /**
   * The name of the IngressClass.
   * @default - the gateway's name
   */
  readonly ingressClassName?: string;
}

const OPTION_FIELDS: Fields<ApigGatewayOptions> = {
  gatewayVersion: TEXT,
  undocumentedAnnotations: FLAG,
  consoleSettings: DATA,
};
const GATEWAY_FIELDS: Fields<ApigGatewayProps> = {
  name: required(TEXT),
  ingressClassName: TEXT,
  ...OPTION_FIELDS,
  ...INSTANCE_FIELDS,
};

/** An instance of APIG, Alibaba Cloud's managed Higress: an ApigConfig, and an IngressClass that leads to it. */
export class ApigGateway extends Gateway {
  /** An instance that another app owns, by the Ingress class that it serves. Only Ingresses are emitted. */
  public static fromIngressClassName(
    scope: Construct,
    id: string,
    name: string,
    options: ApigGatewayOptions = {},
  ): Gateway {
    return new ApigGatewayElsewhere(scope, id, name, options);
  }

  public readonly vendor: string = VENDOR;
  /** The name of the ApigConfig. */
  public readonly name: string;
  /** The class that an Ingress needs in order to be served by this gateway. */
  public readonly ingressClassName: string;

  /** @internal */
  protected readonly _emitter: Emitter;

  constructor(scope: Construct, id: string, props: ApigGatewayProps) {
    super(scope, id);
    within(this, () => checkProps(props, GATEWAY_FIELDS));
    const name = within(this, () => dnsLabel('name', props.name));
    const facts = within(this, () => factsOf(props.ingressClassName ?? name, props));
    const config = within(this, () => ({
      spec: configSpec(name, facts.className, props),
      annotations: consoleAnnotation(props),
    }));
    standFor(this, `the ApigConfig ${name}`);
    standFor(this, `the IngressClass ${facts.className}`);
    this.name = name;
    this.ingressClassName = facts.className;
    this._emitter = new ApigEmitter(this._intents, {
      ...facts,
      ipRule: props.ipRule?._intent,
      namespace: props.watchNamespace,
    });

    const parameters = { apiGroup: APIG_GROUP, kind: APIG_CONFIG.kind, name };
    new PlannedObject(this, 'Resource', APIG_CONFIG, { name }, () => config);
    new PlannedObject(this, 'Class', INGRESS_CLASS, { name: facts.className }, () => ({
      spec: { controller: APIG_CONTROLLER, parameters },
    }));
    SynthChecks.enable(this);
  }
}

class ApigGatewayElsewhere extends Gateway {
  public readonly vendor: string = VENDOR;
  /** @internal */
  protected readonly _emitter: Emitter;

  constructor(scope: Construct, id: string, className: string, options: ApigGatewayOptions) {
    super(scope, id);
    within(this, () => checkProps(options, OPTION_FIELDS));
    const external = [APIG_CONFIG, INGRESS_CLASS].map(({ kind }) => `${kind}//${className}`);
    const facts = within(this, () => ({
      ...factsOf(className, options),
      elsewhere: { external, annotations: consoleAnnotation(options) },
    }));
    standFor(this, `the IngressClass ${className}`);
    this._emitter = new ApigEmitter(this._intents, facts);
    SynthChecks.enable(this);
  }
}

function factsOf(className: string, options: ApigGatewayOptions): InstanceFacts {
  return {
    className: objectName('the name of the Ingress class', className),
    gatewayVersion: checkedVersion('gatewayVersion', options.gatewayVersion),
    undocumentedAnnotations: options.undocumentedAnnotations ?? false,
  };
}

function consoleAnnotation({ consoleSettings }: ApigGatewayOptions): Record<string, string> {
  if (!consoleSettings) return {};
  const [problem] = validate(APIG_SETTINGS, consoleSettings).problems;
  ensure(!problem, `${formatPath(['consoleSettings', ...(problem?.path ?? [])])}: ${problem?.message}`);
  return { [CONSOLE_SETTINGS_ANNOTATION]: JSON.stringify(consoleSettings, Object.keys(consoleSettings).sort()) };
}
