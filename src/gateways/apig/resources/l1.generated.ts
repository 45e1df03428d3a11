// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { apiObjectProps } from '../../../manifests/l1';
import { L1_KINDS } from './l1-sources';

/** One billed APIG instance. Deleting or renaming the object destroys an instance that it created. */
export class ApigConfig extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apig.alibabacloud.com/v1alpha1', kind: 'ApigConfig' };

  constructor(scope: constructs.Construct, id: string, props: ApigConfigProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApigConfig', props));
  }
}

/** Pay as you go, the only choice. */
export enum ApigConfigSpecCommonPayPayType {
  /** Written as `"POSTPAY"`. */
  POSTPAY = "POSTPAY",
}

/** Billing. */
export interface ApigConfigSpecCommonPay {
  /**
   * Pay as you go, the only choice.
   *
   * @default - left out of the manifest
   */
  readonly payType?: ApigConfigSpecCommonPayPayType;
}

/** The size: apigw.small.x1 unless set. */
export enum ApigConfigSpecCommonInstanceSpec {
  /** Written as `"apigw.small.x1"`. */
  APIGW_SMALL_X1 = "apigw.small.x1",
  /** Written as `"apigw.small.x2"`. */
  APIGW_SMALL_X2 = "apigw.small.x2",
  /** Written as `"apigw.small.x4"`. */
  APIGW_SMALL_X4 = "apigw.small.x4",
  /** Written as `"apigw.medium.x1"`. */
  APIGW_MEDIUM_X1 = "apigw.medium.x1",
  /** Written as `"apigw.medium.x2"`. */
  APIGW_MEDIUM_X2 = "apigw.medium.x2",
  /** Written as `"apigw.medium.x3"`. */
  APIGW_MEDIUM_X3 = "apigw.medium.x3",
  /** Written as `"apigw.large.x1"`. */
  APIGW_LARGE_X1 = "apigw.large.x1",
  /** Written as `"apigw.large.x2"`. */
  APIGW_LARGE_X2 = "apigw.large.x2",
  /** Written as `"apigw.large.x3"`. */
  APIGW_LARGE_X3 = "apigw.large.x3",
}

/** Capacity. */
export interface ApigConfigSpecCommonInstance {
  /**
   * The size: apigw.small.x1 unless set.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApigConfigSpecCommonInstanceSpec;
}

/** Where the instance can be reached from: the Internet unless set. Both at once need controller 1.1.0. */
export enum ApigConfigSpecCommonNetworkNetworkType {
  /** Written as `"Internet"`. */
  INTERNET = "Internet",
  /** Written as `"Intranet"`. */
  INTRANET = "Intranet",
  /** Written as `"InternetAndIntranet"`. */
  INTERNET_AND_INTRANET = "InternetAndIntranet",
}

/** Where the instance runs. */
export interface ApigConfigSpecCommonNetwork {
  /**
   * The primary vSwitch, then a standby. Without any, that of the controller's node is used.
   *
   * @default - left out of the manifest
   */
  readonly vSwitches?: string[];

  /**
   * Where the instance can be reached from: the Internet unless set. Both at once need controller 1.1.0.
   *
   * @default - left out of the manifest
   */
  readonly networkType?: ApigConfigSpecCommonNetworkNetworkType;
}

/** The kind of security group: normal unless set. */
export enum ApigConfigSpecCommonSecurityGroupType {
  /** Written as `"normal"`. */
  NORMAL = "normal",
  /** Written as `"enterprise"`. */
  ENTERPRISE = "enterprise",
}

/** What a new instance is made with. */
export interface ApigConfigSpecCommon {
  /**
   * Billing.
   *
   * @default - left out of the manifest
   */
  readonly pay?: ApigConfigSpecCommonPay;

  /**
   * Capacity.
   *
   * @default - left out of the manifest
   */
  readonly instance?: ApigConfigSpecCommonInstance;

  /**
   * Where the instance runs.
   *
   * @default - left out of the manifest
   */
  readonly network?: ApigConfigSpecCommonNetwork;

  /**
   * The kind of security group: normal unless set.
   *
   * @default - left out of the manifest
   */
  readonly securityGroupType?: ApigConfigSpecCommonSecurityGroupType;
}

/** TLS acceleration. */
export interface ApigConfigSpecGlobalSettingsTls {
  /**
   * On unless set. HTTP/3 needs it off.
   *
   * @default - left out of the manifest
   */
  readonly enableHardwareAcceleration?: boolean;
}

/** One list for every request. Never set both. */
export interface ApigConfigSpecGlobalSettingsIpAccessControl {
  /**
   * The only addresses and ranges admitted.
   *
   * @default - left out of the manifest
   */
  readonly whitelist?: string[];

  /**
   * The addresses and ranges refused.
   *
   * @default - left out of the manifest
   */
  readonly blacklist?: string[];
}

/** Settings for all hosts. */
export interface ApigConfigSpecGlobalSettings {
  /**
   * TLS acceleration.
   *
   * @default - left out of the manifest
   */
  readonly tls?: ApigConfigSpecGlobalSettingsTls;

  /**
   * One list for every request. Never set both.
   *
   * @default - left out of the manifest
   */
  readonly ipAccessControl?: ApigConfigSpecGlobalSettingsIpAccessControl;
}

/** Simple Log Service, for which the controller needs permission. */
export interface ApigConfigSpecMonitorLoggingSls {
  /**
   * The project to log to; empty for a default one. Logging is off without it.
   *
   * @default - left out of the manifest
   */
  readonly reuseProject?: string;
}

/** Access logs. */
export interface ApigConfigSpecMonitorLogging {
  /**
   * Simple Log Service, for which the controller needs permission.
   *
   * @default - left out of the manifest
   */
  readonly sls?: ApigConfigSpecMonitorLoggingSls;
}

/** Tracing with OpenTelemetry. */
export interface ApigConfigSpecMonitorTracingOpenTelemetry {
  /**
   * The percentage of requests traced, as a string.
   *
   * @default - left out of the manifest
   */
  readonly sampleRate?: string;
}

/** Tracing with XTrace. It is not used if OpenTelemetry is. */
export interface ApigConfigSpecMonitorTracingXTrace {
  /**
   * The percentage of requests traced, as a string.
   *
   * @default - left out of the manifest
   */
  readonly sampleRate?: string;
}

/** Traces. */
export interface ApigConfigSpecMonitorTracing {
  /**
   * Tracing with OpenTelemetry.
   *
   * @default - left out of the manifest
   */
  readonly openTelemetry?: ApigConfigSpecMonitorTracingOpenTelemetry;

  /**
   * Tracing with XTrace. It is not used if OpenTelemetry is.
   *
   * @default - left out of the manifest
   */
  readonly xTrace?: ApigConfigSpecMonitorTracingXTrace;
}

/** Logs and traces. */
export interface ApigConfigSpecMonitor {
  /**
   * Access logs.
   *
   * @default - left out of the manifest
   */
  readonly logging?: ApigConfigSpecMonitorLogging;

  /**
   * Traces.
   *
   * @default - left out of the manifest
   */
  readonly tracing?: ApigConfigSpecMonitorTracing;
}

/** In the controller's own cluster. */
export interface ApigConfigSpecIngressLocal {
  /**
   * The class to serve: empty for every Ingress, and nginx for that class and for Ingresses with none. An
   * IngressClass that names this object outranks it.
   *
   * @default - left out of the manifest
   */
  readonly ingressClass?: string;

  /**
   * The one namespace to watch; empty for all.
   *
   * @default - left out of the manifest
   */
  readonly watchNamespace?: string;
}

/** Which Ingresses are served. */
export interface ApigConfigSpecIngress {
  /**
   * In the controller's own cluster.
   *
   * @default - left out of the manifest
   */
  readonly local?: ApigConfigSpecIngressLocal;
}

/** In the controller's own cluster. */
export interface ApigConfigSpecGatewayApiLocal {
  /**
   * Whether to serve Gateway API objects.
   *
   * @default - left out of the manifest
   */
  readonly enable?: boolean;

  /**
   * The one namespace to watch; empty for all.
   *
   * @default - left out of the manifest
   */
  readonly watchNamespace?: string;

  /**
   * The one GatewayClass to serve; empty for all.
   *
   * @default - left out of the manifest
   */
  readonly gatewayClass?: string;
}

/** Which Gateway API objects are served. Needs controller 1.1.0. */
export interface ApigConfigSpecGatewayApi {
  /**
   * In the controller's own cluster.
   *
   * @default - left out of the manifest
   */
  readonly local?: ApigConfigSpecGatewayApiLocal;
}

/** The instance. */
export interface ApigConfigSpec {
  /**
   * The instance's name: apig-ingress unless set.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * An instance to adopt, in place of creating one.
   *
   * @default - left out of the manifest
   */
  readonly id?: string;

  /**
   * Whether to overwrite an adopted instance's Ingress watch, TLS acceleration, IP lists, logs and traces, even
   * those that this object leaves out.
   *
   * @default - left out of the manifest
   */
  readonly override?: boolean;

  /**
   * What a new instance is made with.
   *
   * @default - left out of the manifest
   */
  readonly common?: ApigConfigSpecCommon;

  /**
   * Settings for all hosts.
   *
   * Written as `global`.
   *
   * @default - left out of the manifest
   */
  readonly globalSettings?: ApigConfigSpecGlobalSettings;

  /**
   * Logs and traces.
   *
   * @default - left out of the manifest
   */
  readonly monitor?: ApigConfigSpecMonitor;

  /**
   * Which Ingresses are served.
   *
   * @default - left out of the manifest
   */
  readonly ingress?: ApigConfigSpecIngress;

  /**
   * Which Gateway API objects are served. Needs controller 1.1.0.
   *
   * Written as `gatewayAPI`.
   *
   * @default - left out of the manifest
   */
  readonly gatewayApi?: ApigConfigSpecGatewayApi;
}

/** Properties of `ApigConfig`. */
export interface ApigConfigProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The instance.
   *
   * @default {}
   */
  readonly spec?: ApigConfigSpec;
}
