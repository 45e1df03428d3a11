import { dnsLabel, ensure, ensureValue, wholeNumber } from '../../../constructs/arguments';
import { IP_RULE, IpRule } from '../../../constructs/ip-rule';
import { Fields, FLAG, listOf, memberOf, NUMBER, required, struct, TEXT } from '../../../constructs/shapes';
import { Draft, Infer } from '../../../manifests/schema';
import { APIG_CONFIG } from '../resources/apig-config';
import { isOlder } from './draft';

/** The capacity of an instance. */
export enum ApigSize {
  /** `apigw.small.x1`. */
  SMALL_X1 = 'apigw.small.x1',
  /** `apigw.small.x2`. */
  SMALL_X2 = 'apigw.small.x2',
  /** `apigw.small.x4`. */
  SMALL_X4 = 'apigw.small.x4',
  /** `apigw.medium.x1`. */
  MEDIUM_X1 = 'apigw.medium.x1',
  /** `apigw.medium.x2`. */
  MEDIUM_X2 = 'apigw.medium.x2',
  /** `apigw.medium.x3`. */
  MEDIUM_X3 = 'apigw.medium.x3',
  /** `apigw.large.x1`. */
  LARGE_X1 = 'apigw.large.x1',
  /** `apigw.large.x2`. */
  LARGE_X2 = 'apigw.large.x2',
  /** `apigw.large.x3`. */
  LARGE_X3 = 'apigw.large.x3',
}

/** Where an instance can be reached from. */
export enum ApigNetworkType {
  /** A public address. */
  INTERNET = 'Internet',
  /** The VPC only. */
  INTRANET = 'Intranet',
  /** Both. It needs controller 1.1.0. */
  INTERNET_AND_INTRANET = 'InternetAndIntranet',
}

/** The kind of an instance's security group. */
export enum ApigSecurityGroupType {
  /** A basic security group. */
  NORMAL = 'normal',
  /** An enterprise security group. */
  ENTERPRISE = 'enterprise',
}

/** Where traces go. */
export enum ApigTracer {
  /** Alibaba Cloud's OpenTelemetry service. */
  OPEN_TELEMETRY = 'openTelemetry',
  /** XTrace. */
  X_TRACE = 'xTrace',
}

/** An instance that exists already. It is kept when the ApigConfig is deleted. */
export interface ApigAdoption {
  /** Its id, which starts with `gw-`. */
  readonly id: string;
  /**
   * Whether this gateway's class, `watchNamespace`, `tlsAcceleration`, `ipRule`, `accessLogs` and `tracing` replace
   * the instance's own. It is the ApigConfig's `override`.
   * @default false
   */
  readonly overwrite?: boolean;
  /**
   * Accepts that `overwrite` also resets those of them for which no prop is given.
   * @default false
   */
  readonly resetUnstated?: boolean;
}

/** Access logs in Simple Log Service, for which the controller needs permission. */
export interface ApigAccessLogs {
  /**
   * The project to log to.
   * @default - a project that the controller makes
   */
  readonly project?: string;
}

/** Traces of requests. */
export interface ApigTracing {
  /** The share of requests that are traced: a whole number from 0 to 100. */
  readonly percent: number;
  /**
   * Where traces go.
   * @default ApigTracer.OPEN_TELEMETRY
   */
  readonly tracer?: ApigTracer;
}

/** Which Gateway API objects an instance serves. */
export interface ApigGatewayApiWatch {
  /**
   * The one GatewayClass to serve.
   * @default - all
   */
  readonly gatewayClass?: string;
  /**
   * The one namespace to watch.
   * @default - all
   */
  readonly watchNamespace?: string;
}

/** What goes into an ApigConfig. */
export interface ApigInstanceOptions {
  /**
   * An instance to adopt.
   * @default - one is created, and billed until the ApigConfig is deleted
   */
  readonly adopt?: ApigAdoption;
  /**
   * The name that the console shows for a new instance.
   * @default - the gateway's name
   */
  readonly instanceName?: string;
  /**
   * The capacity of a new instance.
   * @default ApigSize.SMALL_X1
   */
  readonly size?: ApigSize;
  /**
   * Where a new instance can be reached from.
   * @default ApigNetworkType.INTERNET
   */
  readonly networkType?: ApigNetworkType;
  /**
   * The vSwitches of a new instance: the primary, and optionally a standby.
   * @default - that of the controller's node
   */
  readonly vSwitches?: string[];
  /**
   * The kind of a new instance's security group.
   * @default ApigSecurityGroupType.NORMAL
   */
  readonly securityGroupType?: ApigSecurityGroupType;
  /**
   * Whether TLS is done in hardware. HTTP/3 needs it off.
   * @default true
   */
  readonly tlsAcceleration?: boolean;
  /**
   * Which client addresses get in, on every host. The rules of hosts and routes narrow it.
   * @default - all
   */
  readonly ipRule?: IpRule;
  /**
   * Turns access logs on.
   * @default - off
   */
  readonly accessLogs?: ApigAccessLogs;
  /**
   * Turns tracing on.
   * @default - off
   */
  readonly tracing?: ApigTracing;
  /**
   * The one namespace whose Ingresses are served.
   * @default - all
   */
  readonly watchNamespace?: string;
  /**
   * Serves Gateway API objects too. It needs controller 1.1.0.
   * @default - only Ingresses are served
   */
  readonly gatewayApi?: ApigGatewayApiWatch;
  /**
   * The version of the APIG controller in the cluster, such as `1.0.0`. What needs a later one is an error.
   * @default - the latest
   */
  readonly controllerVersion?: string;
}

export const INSTANCE_FIELDS: Fields<ApigInstanceOptions> = {
  adopt: struct<ApigAdoption>({ id: required(TEXT), overwrite: FLAG, resetUnstated: FLAG }),
  instanceName: TEXT,
  size: memberOf('ApigSize', ApigSize),
  networkType: memberOf('ApigNetworkType', ApigNetworkType),
  vSwitches: listOf(TEXT),
  securityGroupType: memberOf('ApigSecurityGroupType', ApigSecurityGroupType),
  tlsAcceleration: FLAG,
  ipRule: IP_RULE,
  accessLogs: struct<ApigAccessLogs>({ project: TEXT }),
  tracing: struct<ApigTracing>({ percent: required(NUMBER), tracer: memberOf('ApigTracer', ApigTracer) }),
  watchNamespace: TEXT,
  gatewayApi: struct<ApigGatewayApiWatch>({ gatewayClass: TEXT, watchNamespace: TEXT }),
  controllerVersion: TEXT,
};

const ONLY_WHEN_CREATED = ['instanceName', 'size', 'networkType', 'vSwitches', 'securityGroupType'] as const;
const OVERWRITTEN = ['watchNamespace', 'tlsAcceleration', 'ipRule', 'accessLogs', 'tracing'] as const;

export function checkedVersion(what: string, version: string | undefined): string | undefined {
  ensureValue(
    version === undefined || /^v?\d+\.\d+\.\d+$/.test(version),
    what,
    version,
    'be three numbers, such as 1.2.30',
  );
  return version?.replace('v', '');
}

/** The spec of an ApigConfig. It throws for options that APIG would ignore, or that would wipe a setting unasked. */
export function configSpec(name: string, ingressClass: string, options: ApigInstanceOptions) {
  const { adopt, size, networkType, vSwitches, securityGroupType, tlsAcceleration, accessLogs, tracing, gatewayApi } =
    options;
  const controllerVersion = checkedVersion('controllerVersion', options.controllerVersion);
  if (isOlder(controllerVersion, '1.1.0')) {
    const tooNew = gatewayApi
      ? 'gatewayApi'
      : networkType === ApigNetworkType.INTERNET_AND_INTRANET && `networkType ${networkType}`;
    ensure(!tooNew, `${tooNew} needs APIG controller 1.1.0, and controllerVersion is ${controllerVersion}: upgrade it`);
  }
  const areIds = !vSwitches || ([1, 2].includes(vSwitches.length) && vSwitches.every(Boolean));
  ensureValue(areIds, 'vSwitches', vSwitches, 'have one or two ids');
  const tracer = tracing?.tracer ?? ApigTracer.OPEN_TELEMETRY;
  if (options.watchNamespace !== undefined) dnsLabel('watchNamespace', options.watchNamespace);
  if (gatewayApi?.watchNamespace !== undefined) dnsLabel('gatewayApi.watchNamespace', gatewayApi.watchNamespace);
  if (adopt) checkAdoption(adopt, options);

  const rule = options.ipRule?._intent;
  const sampleRate = tracing && String(wholeNumber('tracing.percent', tracing.percent, 0, 100));
  const spec: Draft<Infer<typeof APIG_CONFIG.body>['spec']> = {
    ...(adopt ? { id: adopt.id, override: adopt.overwrite ?? false } : { name: options.instanceName ?? name }),
    common: ifAny({ instance: ifAny({ spec: size }), network: ifAny({ networkType, vSwitches }), securityGroupType }),
    global: ifAny({
      tls: ifAny({ enableHardwareAcceleration: tlsAcceleration }),
      ipAccessControl: rule && { [rule.action === 'allow' ? 'whitelist' : 'blacklist']: rule.ranges },
    }),
    monitor: ifAny({
      logging: accessLogs && { sls: { reuseProject: accessLogs.project ?? '' } },
      tracing: tracing && { [tracer]: { sampleRate } },
    }),
    ingress: { local: { ingressClass, watchNamespace: options.watchNamespace } },
    gatewayAPI: gatewayApi && { local: { enable: true, ...gatewayApi } },
  };
  return spec;
}

function checkAdoption({ id, overwrite, resetUnstated }: ApigAdoption, options: ApigInstanceOptions): void {
  ensureValue(/^gw-[\w-]+$/.test(id), 'adopt.id', id, 'be the id of an instance, which starts with gw-');
  const given = (props: readonly (keyof ApigInstanceOptions)[]) =>
    props.filter((prop) => options[prop] !== undefined).join(', ');
  ensure(
    !given(ONLY_WHEN_CREATED),
    `${given(ONLY_WHEN_CREATED)} cannot change an adopted APIG instance: use the console`,
  );
  if (overwrite) {
    const unstated = OVERWRITTEN.filter((prop) => options[prop] === undefined).join(', ');
    ensure(
      !unstated || resetUnstated,
      `adopt.overwrite would reset the instance's ${unstated}: state them, or set adopt.resetUnstated`,
    );
  } else {
    const unheard = given(OVERWRITTEN);
    ensure(!unheard, `${unheard} would have no effect on an adopted APIG instance: set adopt.overwrite`);
  }
}

function ifAny<T extends object>(fields: T): T | undefined {
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}
