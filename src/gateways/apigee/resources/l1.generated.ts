// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { apiObjectProps } from '../../../manifests/l1';
import { L1_KINDS } from './l1-sources';

/**
 * Has a Gateway call Apigee for each request.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApimExtensionPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'APIMExtensionPolicy' };

  constructor(scope: constructs.Construct, id: string, props: ApimExtensionPolicyProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApimExtensionPolicy', props));
  }
}

/** The Gateway. Give its namespace if that is not the namespace of this policy. */
export interface ObjectRef {
  /**
   * The object's API group. Samples leave it out for a Gateway.
   *
   * @default - left out of the manifest
   */
  readonly group?: string;

  /** The object's kind. */
  readonly kind: string;

  /** The object's name. */
  readonly name: string;

  /**
   * The object's namespace. Without it, the namespace of the object that holds this reference.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;
}

/** A part of a request or of a response. */
export enum ExtensionEvent {
  /** Written as `"REQUEST_HEADERS"`. */
  REQUEST_HEADERS = "REQUEST_HEADERS",
  /** Written as `"REQUEST_BODY"`. */
  REQUEST_BODY = "REQUEST_BODY",
  /** Written as `"REQUEST_TRAILERS"`. */
  REQUEST_TRAILERS = "REQUEST_TRAILERS",
  /** Written as `"RESPONSE_HEADERS"`. */
  RESPONSE_HEADERS = "RESPONSE_HEADERS",
  /** Written as `"RESPONSE_BODY"`. */
  RESPONSE_BODY = "RESPONSE_BODY",
  /** Written as `"RESPONSE_TRAILERS"`. */
  RESPONSE_TRAILERS = "RESPONSE_TRAILERS",
}

/** The settings. */
export interface ApimExtensionPolicySpec {
  /** The Gateway. Give its namespace if that is not the namespace of this policy. */
  readonly targetRef: ObjectRef;

  /** `global` for the global class, and the Gateway's region for the others. */
  readonly location: string;

  /** Whether a message goes on, unchecked, when Apigee is out of reach or too slow. */
  readonly failOpen: boolean;

  /** How long to wait for Apigee, from `10ms` to `10s`. */
  readonly timeout: string;

  /**
   * The parts that Apigee is shown. Without it, the headers of both messages.
   *
   * @default - left out of the manifest
   */
  readonly supportedEvents?: ExtensionEvent[];

  /**
   * The Apigee environment. Without it the operator makes one, if it was installed to.
   *
   * @default - left out of the manifest
   */
  readonly apigeeEnv?: string;

  /**
   * Whether every request needs an API key or a token, and counts against its product's quota.
   *
   * @default true
   */
  readonly defaultSecurityEnabled?: boolean;

  /**
   * Apigee hybrid with Istio only: the Secret with the certificate of Apigee's ingress.
   *
   * @default - left out of the manifest
   */
  readonly ingressCertSecret?: string;

  /**
   * Apigee hybrid with Istio only: the host name of Apigee's ingress.
   *
   * @default - left out of the manifest
   */
  readonly apigeeAuthority?: string;

  /**
   * Apigee hybrid with Istio only: the address of Apigee's ingress.
   *
   * Written as `apigeeIngressIP`.
   *
   * @default - left out of the manifest
   */
  readonly apigeeIngressIp?: string;
}

/** Properties of `ApimExtensionPolicy`. */
export interface ApimExtensionPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApimExtensionPolicySpec;
}

/**
 * Apigee as the backend of a GCPTrafficExtension, for a Gateway that has other extensions too.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApigeeBackendService extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ApigeeBackendService' };

  constructor(scope: constructs.Construct, id: string, props: ApigeeBackendServiceProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApigeeBackendService', props));
  }
}

/** A region from which Apigee is reached. */
export interface ApigeeBackendServiceSpecLocations {
  /** The region. */
  readonly name: string;

  /**
   * The VPC network, as `projects/P/global/networks/N`.
   *
   * @default - left out of the manifest
   */
  readonly network?: string;

  /**
   * The subnet, as `projects/P/regions/R/subnetworks/S`.
   *
   * @default - left out of the manifest
   */
  readonly subnetwork?: string;
}

/** The settings. */
export interface ApigeeBackendServiceSpec {
  /**
   * The Apigee environment. Without it the operator makes one, if it was installed to.
   *
   * @default - left out of the manifest
   */
  readonly apigeeEnv?: string;

  /**
   * Whether every request needs an API key or a token, and counts against its product's quota.
   *
   * @default true
   */
  readonly defaultSecurityEnabled?: boolean;

  /** The regions from which Apigee is reached. */
  readonly locations: ApigeeBackendServiceSpecLocations[];
}

/** Properties of `ApigeeBackendService`. */
export interface ApigeeBackendServiceProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApigeeBackendServiceSpec;
}

/**
 * A bundle of operations for which developer apps get keys.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApiProduct extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'APIProduct' };

  constructor(scope: constructs.Construct, id: string, props: ApiProductProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApiProduct', props));
  }
}

/** Whether a new key works at once, or only after someone approves it. */
export enum ApprovalType {
  /** Written as `"auto"`. */
  AUTO = "auto",
  /** Written as `"manual"`. */
  MANUAL = "manual",
}

/** A name with its value. */
export interface NameValue {
  /** The name. */
  readonly name: string;

  /**
   * The value.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;
}

/** The settings. */
export interface ApiProductSpec {
  /** Whether a new key works at once, or only after someone approves it. */
  readonly approvalType: ApprovalType;

  /** The name that developers see. */
  readonly displayName: string;

  /** What the product offers. */
  readonly description: string;

  /** The APIMExtensionPolicies or ApigeeBackendServices that honour the product. */
  readonly enforcementRefs: ObjectRef[];

  /**
   * Up to 18 attributes. `access` sets who sees the product in a portal.
   *
   * @default - left out of the manifest
   */
  readonly attributes?: NameValue[];

  /**
   * The name in Apigee. Samples that have it repeat `metadata.name`.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * Whether analytics are collected. Its shape is not documented, so it is passed on as it is.
   *
   * @default - left out of the manifest
   */
  readonly analytics?: any;
}

/** Properties of `ApiProduct`. */
export interface ApiProductProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApiProductSpec;
}

/**
 * The operations that products open, and their quota.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApiOperationSet extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'APIOperationSet' };

  constructor(scope: constructs.Construct, id: string, props: ApiOperationSetProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApiOperationSet', props));
  }
}

/** A path and its methods. */
export interface RestOperation {
  /**
   * A label for the operation.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /** The whole path. `*` is one segment and `**` one or more; `/` alone is every path. */
  readonly path: string;

  /**
   * The methods, in upper case. An empty list means all.
   *
   * @default - left out of the manifest
   */
  readonly methods?: string[];
}

/** The unit of `interval`. */
export enum QuotaTimeUnit {
  /** Written as `"minute"`. */
  MINUTE = "minute",
  /** Written as `"hour"`. */
  HOUR = "hour",
  /** Written as `"day"`. */
  DAY = "day",
  /** Written as `"month"`. */
  MONTH = "month",
}

/** The limit for each app, on each operation. */
export interface Quota {
  /** How many requests a window admits. */
  readonly limit: number;

  /** The length of a window, in `timeUnit`s. */
  readonly interval: number;

  /** The unit of `interval`. */
  readonly timeUnit: QuotaTimeUnit;
}

/** The settings. */
export interface ApiOperationSetSpec {
  /** The APIProducts that get these operations. */
  readonly apiProductRefs: ObjectRef[];

  /** The operations. */
  readonly restOperations: RestOperation[];

  /** The limit for each app, on each operation. */
  readonly quota: Quota;
}

/** Properties of `ApiOperationSet`. */
export interface ApiOperationSetProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApiOperationSetSpec;
}

/**
 * Says which kinds of policy a template may use.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApimTemplateRule extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ApimTemplateRule' };

  constructor(scope: constructs.Construct, id: string, props: ApimTemplateRuleProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApimTemplateRule', props));
  }
}

/** The settings. */
export interface ApimTemplateRuleSpec {
  /**
   * The kinds that a template must use.
   *
   * @default - left out of the manifest
   */
  readonly requiredList?: string[];

  /**
   * The other kinds that it may use.
   *
   * @default - left out of the manifest
   */
  readonly allowList?: string[];

  /**
   * The kinds that it must not use.
   *
   * @default - left out of the manifest
   */
  readonly denyList?: string[];

  /**
   * Whether the rule may be changed while templates use it.
   *
   * @default - left out of the manifest
   */
  readonly override?: boolean;
}

/** Properties of `ApimTemplateRule`. */
export interface ApimTemplateRuleProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApimTemplateRuleSpec;
}

/**
 * Puts policies in order, in request and response flows.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApimTemplate extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ApimTemplate' };

  constructor(scope: constructs.Construct, id: string, props: ApimTemplateProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApimTemplate', props));
  }
}

/** The message to work on. */
export enum TemplateMode {
  /** Written as `"REQUEST"`. */
  REQUEST = "REQUEST",
  /** Written as `"RESPONSE"`. */
  RESPONSE = "RESPONSE",
}

/** A reference to a policy. */
export interface TemplateStep {
  /**
   * The object's API group. Samples leave it out for a Gateway.
   *
   * @default - left out of the manifest
   */
  readonly group?: string;

  /** The object's kind. */
  readonly kind: string;

  /** The object's name. */
  readonly name: string;

  /**
   * The object's namespace. Without it, the namespace of the object that holds this reference.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;

  /**
   * The step is skipped unless this holds.
   *
   * @default - left out of the manifest
   */
  readonly condition?: string;
}

/** A list of steps. */
export interface TemplateFlow {
  /** `preflow` runs first and `postflow` last. Of the others, the first that holds runs. */
  readonly name: string;

  /**
   * When the flow runs, such as `request.verb = "GET"`.
   *
   * @default - left out of the manifest
   */
  readonly condition?: string;

  /** The steps, in running order. */
  readonly policies: TemplateStep[];
}

/** The flows of one direction. */
export interface TemplateSection {
  /** The message to work on. */
  readonly mode: TemplateMode;

  /** The flows. */
  readonly flows: TemplateFlow[];
}

/** The settings. */
export interface ApimTemplateSpec {
  /** The ApimTemplateRule that the template obeys. */
  readonly apimTemplateRule: ObjectRef;

  /** The flows, by direction. */
  readonly templates: TemplateSection[];
}

/** Properties of `ApimTemplate`. */
export interface ApimTemplateProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApimTemplateSpec;
}

/**
 * Binds a template to an extension policy.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ApigeeGatewayPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ApigeeGatewayPolicy' };

  constructor(scope: constructs.Construct, id: string, props: ApigeeGatewayPolicyProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApigeeGatewayPolicy', props));
  }
}

/** The settings. */
export interface ApigeeGatewayPolicySpec {
  /** The ApimTemplate. */
  readonly ref: ObjectRef;

  /** The APIMExtensionPolicy, never the Gateway. An ApigeeBackendService's has the same name. */
  readonly targetRef: ObjectRef;

  /**
   * The Google service account in whose name tokens are made.
   *
   * @default - left out of the manifest
   */
  readonly serviceAccount?: string;
}

/** Properties of `ApigeeGatewayPolicy`. */
export interface ApigeeGatewayPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ApigeeGatewayPolicySpec;
}

/**
 * Puts a Google token on the request.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class AssignMessage extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'AssignMessage' };

  constructor(scope: constructs.Construct, id: string, props: AssignMessageProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'AssignMessage', props));
  }
}

/** Which message. */
export enum MessageType {
  /** Written as `"request"`. */
  REQUEST = "request",
  /** Written as `"response"`. */
  RESPONSE = "response",
}

/** The message to change. */
export interface AssignTo {
  /**
   * Whether to start from an empty message.
   *
   * @default - left out of the manifest
   */
  readonly createNew?: boolean;

  /**
   * Which message.
   *
   * @default - left out of the manifest
   */
  readonly type?: MessageType;
}

/** An OAuth token for Google APIs. */
export interface GoogleAccessToken {
  /** The OAuth scopes. */
  readonly scopes: string[];

  /**
   * The token's life; an hour without it. The spelling is inferred.
   *
   * @default - left out of the manifest
   */
  readonly lifetimeInSeconds?: number;
}

/** Whom the token is for. */
export interface TokenAudience {
  /**
   * The audience. Inferred from the XML policy.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;

  /**
   * A flow variable that holds it. Inferred from the XML policy.
   *
   * @default - left out of the manifest
   */
  readonly ref?: string;

  /**
   * Whether to fall back on the target's URL.
   *
   * @default - left out of the manifest
   */
  readonly useTargetUrl?: boolean;

  /**
   * Whether to fall back on the target's host.
   *
   * @default - left out of the manifest
   */
  readonly useTargetHost?: string;
}

/** An OpenID Connect token. No sample has one, so every spelling is inferred. */
export interface GoogleIdToken {
  /** Whom the token is for. */
  readonly audience: TokenAudience;

  /**
   * Whether the token has the service account's address.
   *
   * @default - left out of the manifest
   */
  readonly includeEmail?: boolean;
}

/** One of the two kinds of token, sent as `Bearer TOKEN`. */
export interface GoogleAuthentication {
  /**
   * An OAuth token for Google APIs.
   *
   * @default - left out of the manifest
   */
  readonly googleAccessToken?: GoogleAccessToken;

  /**
   * An OpenID Connect token. No sample has one, so every spelling is inferred.
   *
   * Written as `googleIDToken`.
   *
   * @default - left out of the manifest
   */
  readonly googleIdToken?: GoogleIdToken;

  /**
   * The header for the token; `Authorization` without it.
   *
   * @default - left out of the manifest
   */
  readonly headerName?: string;
}

/** One change to the message. */
export interface AssignAction {
  /**
   * One of the two kinds of token, sent as `Bearer TOKEN`.
   *
   * @default - left out of the manifest
   */
  readonly authentication?: GoogleAuthentication;

  /**
   * Headers to set. Inferred from ServiceCallout.
   *
   * @default - left out of the manifest
   */
  readonly headers?: NameValue[];
}

/** The settings. */
export interface AssignMessageSpec {
  /**
   * The message to change.
   *
   * Written as `AssignTo`.
   */
  readonly assignTo: AssignTo;

  /** The changes, in order. */
  readonly setActions: AssignAction[];
}

/** Properties of `AssignMessage`. */
export interface AssignMessageProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: AssignMessageSpec;
}

/**
 * Runs a script that reads and writes flow variables.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class Javascript extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'Javascript' };

  constructor(scope: constructs.Construct, id: string, props: JavascriptProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'Javascript', props));
  }
}

/** The settings. */
export interface JavascriptSpec {
  /** The code, in ES5. */
  readonly source: string;

  /** How long the script may run, in milliseconds. */
  readonly timeLimit: number;

  /**
   * `ProxyRequest` or `ProxyResponse`. No sample has it: the template places the policy.
   *
   * @default - left out of the manifest
   */
  readonly mode?: string[];
}

/** Properties of `Javascript`. */
export interface JavascriptProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: JavascriptSpec;
}

/**
 * Reads and writes a key-value map that outlives the request.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class Kvm extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'KVM' };

  constructor(scope: constructs.Construct, id: string, props: KvmProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'Kvm', props));
  }
}

/** A key with its values. */
export interface KvmEntry {
  /** The parts of the key. */
  readonly keys: string[];

  /** The values. */
  readonly values: string[];
}

/** A flow variable's value if it has one, or else a literal. */
export interface ValueOrRef {
  /**
   * The literal, used where `ref` is absent or unset.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;

  /**
   * The name of a flow variable.
   *
   * @default - left out of the manifest
   */
  readonly ref?: string;
}

/** Reads an entry. */
export interface KvmGet {
  /** The flow variable that gets the value. It may be a header. */
  readonly assignTo: string;

  /** The parts of the key. That they take `ref` is inferred from the XML policy. */
  readonly keys: ValueOrRef[];

  /**
   * Which value of a list, from 1. Inferred from the XML policy.
   *
   * @default - left out of the manifest
   */
  readonly index?: number;
}

/** Writes an entry. */
export interface KvmPut {
  /** The parts of the key. That they take `ref` is inferred from the XML policy. */
  readonly keys: ValueOrRef[];

  /** The values. */
  readonly values: ValueOrRef[];

  /**
   * Whether to replace an entry. Inferred from the XML policy.
   *
   * @default true
   */
  readonly override?: boolean;
}

/** Removes an entry. */
export interface KvmDelete {
  /** The parts of the key. That they take `ref` is inferred from the XML policy. */
  readonly keys: ValueOrRef[];
}

/** Who shares the map. */
export enum KvmScope {
  /** Written as `"environment"`. */
  ENVIRONMENT = "environment",
  /** Written as `"organization"`. */
  ORGANIZATION = "organization",
  /** Written as `"apiproxy"`. */
  APIPROXY = "apiproxy",
  /** Written as `"policy"`. */
  POLICY = "policy",
}

/** The settings. */
export interface KvmSpec {
  /**
   * Entries written when the policy is deployed.
   *
   * @default - left out of the manifest
   */
  readonly initialEntries?: KvmEntry[];

  /**
   * The reads.
   *
   * @default - left out of the manifest
   */
  readonly get?: KvmGet[];

  /**
   * The writes.
   *
   * @default - left out of the manifest
   */
  readonly put?: KvmPut[];

  /**
   * The removals.
   *
   * @default - left out of the manifest
   */
  readonly delete?: KvmDelete[];

  /**
   * Who shares the map.
   *
   * @default "environment"
   */
  readonly scope?: KvmScope;

  /**
   * The life of the read cache. Entries themselves never expire.
   *
   * @default - left out of the manifest
   */
  readonly expiryTimeInSecs?: number;

  /**
   * Has no effect on requests.
   *
   * @default - left out of the manifest
   */
  readonly exclusiveCache?: boolean;

  /**
   * Has no effect on requests.
   *
   * @default - left out of the manifest
   */
  readonly isEncrypted?: boolean;

  /**
   * A map made outside Kubernetes; not with `initialEntries`. Its shape and spelling are inferred.
   *
   * @default - left out of the manifest
   */
  readonly mapName?: ValueOrRef;
}

/** Properties of `Kvm`. */
export interface KvmProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: KvmSpec;
}

/**
 * Checks a message against an OpenAPI document.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class OasValidation extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'OASValidation' };

  constructor(scope: constructs.Construct, id: string, props: OasValidationProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'OasValidation', props));
  }
}

/** What is checked. `message` follows the flow that the step is in. */
export enum OasValidationSource {
  /** Written as `"request"`. */
  REQUEST = "request",
  /** Written as `"response"`. */
  RESPONSE = "response",
  /** Written as `"message"`. */
  MESSAGE = "message",
}

/** Which parameters pass although the document does not list them. */
export interface UnspecifiedParameters {
  /**
   * `false` also refuses the headers that the load balancer adds.
   *
   * @default true
   */
  readonly header?: boolean;

  /**
   * Whether other query parameters pass.
   *
   * @default true
   */
  readonly query?: boolean;

  /**
   * Whether other cookies pass.
   *
   * @default true
   */
  readonly cookie?: boolean;
}

/** How strict the check is. */
export interface OasValidationOptions {
  /**
   * Whether a JSON body is checked against its schema.
   *
   * @default false
   */
  readonly validateMessageBody?: boolean;

  /**
   * Which parameters pass although the document does not list them.
   *
   * @default {}
   */
  readonly allowUnspecifiedParameters?: UnspecifiedParameters;
}

/** The settings. */
export interface OasValidationSpec {
  /** An OpenAPI 3.0 document, as YAML or JSON text. */
  readonly openApiSpec: string;

  /**
   * What is checked. `message` follows the flow that the step is in.
   *
   * @default "request"
   */
  readonly source?: OasValidationSource;

  /**
   * How strict the check is.
   *
   * @default {}
   */
  readonly options?: OasValidationOptions;
}

/** Properties of `OasValidation`. */
export interface OasValidationProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: OasValidationSpec;
}

/**
 * Answers from stored responses. List it in a request flow, to look up, and in a response flow, to store. Google
 * publishes no sample of this kind, so its inner shapes are inferred.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ResponseCache extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ResponseCache' };

  constructor(scope: constructs.Construct, id: string, props: ResponseCacheProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ResponseCache', props));
  }
}

/** The whole key: the method, path and caller are in it only if listed. */
export interface CacheKey {
  /** The parts of the key. Their shape is inferred from the XML policy. */
  readonly fragments: ValueOrRef[];

  /**
   * What the key starts with.
   *
   * @default - left out of the manifest
   */
  readonly cacheKeyPrefix?: string;
}

/** When an entry expires. The shapes are inferred from the XML policy. */
export interface CacheExpiry {
  /**
   * A number of seconds. It wins over the other two.
   *
   * @default - left out of the manifest
   */
  readonly timeoutInSeconds?: ValueOrRef;

  /**
   * A time, as `HH:mm:ss`.
   *
   * @default - left out of the manifest
   */
  readonly timeOfDay?: ValueOrRef;

  /**
   * A date, as `mm-dd-yyyy`.
   *
   * @default - left out of the manifest
   */
  readonly expiryDate?: ValueOrRef;
}

/** The settings. */
export interface ResponseCacheSpec {
  /** The whole key: the method, path and caller are in it only if listed. */
  readonly cacheKey: CacheKey;

  /** When an entry expires. The shapes are inferred from the XML policy. */
  readonly cacheExpiry: CacheExpiry;

  /**
   * Whether only the statuses 200 to 205 are stored.
   *
   * @default true
   */
  readonly excludeErrorResponse?: boolean;

  /**
   * When this holds the backend is called, and the entry replaced.
   *
   * @default - left out of the manifest
   */
  readonly skipCacheLookupCondition?: string;

  /**
   * When this holds the response is not stored.
   *
   * @default - left out of the manifest
   */
  readonly skipCachePopulationCondition?: string;

  /**
   * Whether the request's four `Accept` headers join the key.
   *
   * @default false
   */
  readonly useAcceptHeader?: boolean;

  /**
   * Whether the response's own headers may shorten its life.
   *
   * @default false
   */
  readonly useResponseCacheHeaders?: boolean;

  /**
   * After how many seconds a lookup counts as a miss.
   *
   * @default - left out of the manifest
   */
  readonly cacheLookupTimeOut?: number;

  /**
   * A named cache to use in place of the shared one.
   *
   * @default - left out of the manifest
   */
  readonly cacheResourceRef?: string;

  /**
   * `ProxyRequest` or `ProxyResponse`. No sample has it: the template places the policy.
   *
   * @default - left out of the manifest
   */
  readonly mode?: string[];
}

/** Properties of `ResponseCache`. */
export interface ResponseCacheProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ResponseCacheSpec;
}

/**
 * Calls another service in the middle of a flow.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class ServiceCallout extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'ServiceCallout' };

  constructor(scope: constructs.Construct, id: string, props: ServiceCalloutProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ServiceCallout', props));
  }
}

/** Where the request goes. */
export interface HttpTargetConnection {
  /**
   * The address to call. It may hold `{variable}`.
   *
   * Written as `URL`.
   */
  readonly url: string;

  /**
   * Transport properties, such as `success.codes` with the value `2xx,404`.
   *
   * @default - left out of the manifest
   */
  readonly properties?: NameValue[];
}

/** A value that takes one of several types. */
export class BooleanOrString {
  public static fromBoolean(value: boolean): BooleanOrString {
    return new BooleanOrString(value);
  }

  public static fromString(value: string): BooleanOrString {
    return new BooleanOrString(value);
  }

  private constructor(public readonly value: any) {}
}

/** One change to the callout's request. Give one field. */
export interface CalloutAction {
  /**
   * Headers. A value may hold `{variable}`.
   *
   * @default - left out of the manifest
   */
  readonly headers?: NameValue[];

  /**
   * Query parameters. A value may hold `{variable}`.
   *
   * @default - left out of the manifest
   */
  readonly queryParams?: NameValue[];

  /**
   * The fields of a form body. A value may hold `{variable}`.
   *
   * @default - left out of the manifest
   */
  readonly formParams?: NameValue[];

  /**
   * The method to set, or `true` to copy it.
   *
   * @default - left out of the manifest
   */
  readonly verb?: BooleanOrString;

  /**
   * The HTTP version to set, or `true` to copy it.
   *
   * @default - left out of the manifest
   */
  readonly version?: BooleanOrString;

  /**
   * The path to set, or `true` to copy it. Inferred from the XML policy.
   *
   * @default - left out of the manifest
   */
  readonly path?: BooleanOrString;

  /**
   * `true` to remove or copy the body. The shape of a body to set is not documented.
   *
   * @default - left out of the manifest
   */
  readonly payload?: any;
}

/** How the request is built. It starts as an empty GET. */
export interface CalloutRequest {
  /**
   * The flow variable that holds the request.
   *
   * @default - left out of the manifest
   */
  readonly variable?: string;

  /**
   * Whether its body is dropped once it is sent.
   *
   * @default - left out of the manifest
   */
  readonly clearPayload?: boolean;

  /**
   * Whether an unset `{variable}` is empty, and not a fault.
   *
   * @default - left out of the manifest
   */
  readonly ignoreUnresolvedVariables?: boolean;

  /**
   * What to set.
   *
   * @default - left out of the manifest
   */
  readonly setActions?: CalloutAction[];

  /**
   * What to add.
   *
   * @default - left out of the manifest
   */
  readonly addActions?: CalloutAction[];

  /**
   * What to remove.
   *
   * @default - left out of the manifest
   */
  readonly removeActions?: CalloutAction[];

  /**
   * What to copy from the client's request.
   *
   * @default - left out of the manifest
   */
  readonly copyActions?: CalloutAction[];
}

/** The settings. */
export interface ServiceCalloutSpec {
  /** Where the request goes. */
  readonly httpTargetConnection: HttpTargetConnection;

  /**
   * How the request is built. It starts as an empty GET.
   *
   * @default - left out of the manifest
   */
  readonly request?: CalloutRequest;

  /**
   * The flow variable that gets the answer. Without it the policy does not wait, and cannot fail.
   *
   * @default - left out of the manifest
   */
  readonly response?: string;

  /**
   * How long to wait, in milliseconds.
   *
   * @default 55000
   */
  readonly timeout?: number;
}

/** Properties of `ServiceCallout`. */
export interface ServiceCalloutProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: ServiceCalloutSpec;
}

/**
 * Refuses requests that come faster than a rate.
 *
 * The operator's CRDs are not public: the fields follow Google's samples and reference.
 */
export class SpikeArrest extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apim.googleapis.com/v1', kind: 'SpikeArrest' };

  constructor(scope: constructs.Construct, id: string, props: SpikeArrestProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'SpikeArrest', props));
  }
}

/** The settings. */
export interface SpikeArrestSpec {
  /** The rate: a positive integer, then `ps` or `pm`. */
  readonly peakMessageRate: ValueOrRef;

  /**
   * Count in a sliding window that all replicas share. Outside Apigee hybrid only `true` is supported.
   *
   * @default false
   */
  readonly useEffectiveCount?: boolean;

  /**
   * Each value of this has a counter of its own.
   *
   * @default - left out of the manifest
   */
  readonly identifier?: ValueOrRef;

  /**
   * `ProxyRequest` or `ProxyResponse`. No sample has it: the template places the policy.
   *
   * @default - left out of the manifest
   */
  readonly mode?: string[];
}

/** Properties of `SpikeArrest`. */
export interface SpikeArrestProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: SpikeArrestSpec;
}

/**
 * How a Google load balancer checks a Service's pods. It ignores readiness probes, and without this wants 200 at
 * `/`.
 */
export class HealthCheckPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'networking.gke.io/v1', kind: 'HealthCheckPolicy' };

  constructor(scope: constructs.Construct, id: string, props: HealthCheckPolicyProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'HealthCheckPolicy', props));
  }
}

/** The object that the policy applies to. */
export interface PolicyTarget {
  /** The target's API group; empty for a Service. */
  readonly group: string;

  /** The target's kind. */
  readonly kind: string;

  /** The target's name. */
  readonly name: string;

  /**
   * The policy's own namespace.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;
}

/** The protocol. */
export enum HealthCheckType {
  /** Written as `"TCP"`. */
  TCP = "TCP",
  /** Written as `"HTTP"`. */
  HTTP = "HTTP",
  /** Written as `"HTTPS"`. */
  HTTPS = "HTTPS",
  /** Written as `"HTTP2"`. */
  HTTP2 = "HTTP2",
  /** Written as `"GRPC"`. */
  GRPC = "GRPC",
}

/** Which port is checked: `port`, `portName`, or the one that serves traffic. */
export enum PortSpecification {
  /** Written as `"USE_FIXED_PORT"`. */
  USE_FIXED_PORT = "USE_FIXED_PORT",
  /** Written as `"USE_NAMED_PORT"`. */
  USE_NAMED_PORT = "USE_NAMED_PORT",
  /** Written as `"USE_SERVING_PORT"`. */
  USE_SERVING_PORT = "USE_SERVING_PORT",
}

/** What is sent ahead of the check. */
export enum ProxyHeader {
  /** Written as `"NONE"`. */
  NONE = "NONE",
  /** Written as `"PROXY_V1"`. */
  PROXY_V1 = "PROXY_V1",
}

/** A GET that must be answered with 200. */
export interface HttpHealthCheck {
  /** Which port is checked: `port`, `portName`, or the one that serves traffic. */
  readonly portSpecification: PortSpecification;

  /**
   * The port, with `USE_FIXED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * The port's name, with `USE_NAMED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly portName?: string;

  /**
   * The Host header.
   *
   * @default - left out of the manifest
   */
  readonly host?: string;

  /**
   * The path; `/` without it.
   *
   * @default - left out of the manifest
   */
  readonly requestPath?: string;

  /**
   * What the answer must start with.
   *
   * @default - left out of the manifest
   */
  readonly response?: string;

  /**
   * What is sent ahead of the check.
   *
   * @default - left out of the manifest
   */
  readonly proxyHeader?: ProxyHeader;
}

/** A connection that must open. */
export interface TcpHealthCheck {
  /** Which port is checked: `port`, `portName`, or the one that serves traffic. */
  readonly portSpecification: PortSpecification;

  /**
   * The port, with `USE_FIXED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * The port's name, with `USE_NAMED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly portName?: string;

  /**
   * What to send.
   *
   * @default - left out of the manifest
   */
  readonly request?: string;

  /**
   * What the answer must start with.
   *
   * @default - left out of the manifest
   */
  readonly response?: string;

  /**
   * What is sent ahead of the check.
   *
   * @default - left out of the manifest
   */
  readonly proxyHeader?: ProxyHeader;
}

/** A call of gRPC's health service. */
export interface GrpcHealthCheck {
  /** Which port is checked: `port`, `portName`, or the one that serves traffic. */
  readonly portSpecification: PortSpecification;

  /**
   * The port, with `USE_FIXED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * The port's name, with `USE_NAMED_PORT`.
   *
   * @default - left out of the manifest
   */
  readonly portName?: string;

  /**
   * The service to ask about.
   *
   * @default - left out of the manifest
   */
  readonly grpcServiceName?: string;
}

/** What is checked. */
export interface HealthCheckConfig {
  /** The protocol. */
  readonly type: HealthCheckType;

  /**
   * A GET that must be answered with 200.
   *
   * @default - left out of the manifest
   */
  readonly httpHealthCheck?: HttpHealthCheck;

  /**
   * A GET that must be answered with 200.
   *
   * @default - left out of the manifest
   */
  readonly httpsHealthCheck?: HttpHealthCheck;

  /**
   * A GET that must be answered with 200.
   *
   * @default - left out of the manifest
   */
  readonly http2HealthCheck?: HttpHealthCheck;

  /**
   * A connection that must open.
   *
   * @default - left out of the manifest
   */
  readonly tcpHealthCheck?: TcpHealthCheck;

  /**
   * A call of gRPC's health service.
   *
   * @default - left out of the manifest
   */
  readonly grpcHealthCheck?: GrpcHealthCheck;
}

/** Logs of the checks. */
export interface HealthCheckSettingsLogConfig {
  /**
   * Whether checks are logged.
   *
   * @default - left out of the manifest
   */
  readonly enabled?: boolean;
}

/** The settings. */
export interface HealthCheckSettings {
  /**
   * The seconds between checks; 5 without it.
   *
   * @default - left out of the manifest
   */
  readonly checkIntervalSec?: number;

  /**
   * The seconds that a check may take; 5 without it.
   *
   * @default - left out of the manifest
   */
  readonly timeoutSec?: number;

  /**
   * How many successes in a row make a pod healthy.
   *
   * @default - left out of the manifest
   */
  readonly healthyThreshold?: number;

  /**
   * How many failures in a row make it unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly unhealthyThreshold?: number;

  /**
   * What is checked.
   *
   * @default - left out of the manifest
   */
  readonly config?: HealthCheckConfig;

  /**
   * Logs of the checks.
   *
   * @default - left out of the manifest
   */
  readonly logConfig?: HealthCheckSettingsLogConfig;
}

/** The settings. */
export interface HealthCheckPolicySpec {
  /** The object that the policy applies to. */
  readonly targetRef: PolicyTarget;

  /**
   * The settings.
   *
   * Written as `default`.
   *
   * @default - left out of the manifest
   */
  readonly defaults?: HealthCheckSettings;
}

/** Properties of `HealthCheckPolicy`. */
export interface HealthCheckPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: HealthCheckPolicySpec;
}

/** How a Google load balancer treats a Service. */
export class GcpBackendPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'networking.gke.io/v1', kind: 'GCPBackendPolicy' };

  constructor(scope: constructs.Construct, id: string, props: GcpBackendPolicyProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'GcpBackendPolicy', props));
  }
}

/** What a client is known by. */
export enum SessionAffinityType {
  /** Written as `"CLIENT_IP"`. */
  CLIENT_IP = "CLIENT_IP",
  /** Written as `"CLIENT_IP_PORT_PROTO"`. */
  CLIENT_IP_PORT_PROTO = "CLIENT_IP_PORT_PROTO",
  /** Written as `"CLIENT_IP_PROTO"`. */
  CLIENT_IP_PROTO = "CLIENT_IP_PROTO",
  /** Written as `"GENERATED_COOKIE"`. */
  GENERATED_COOKIE = "GENERATED_COOKIE",
  /** Written as `"HEADER_FIELD"`. */
  HEADER_FIELD = "HEADER_FIELD",
  /** Written as `"HTTP_COOKIE"`. */
  HTTP_COOKIE = "HTTP_COOKIE",
  /** Written as `"NONE"`. */
  NONE = "NONE",
}

/** Keeps a client on one pod. */
export interface SessionAffinity {
  /**
   * What a client is known by.
   *
   * @default - left out of the manifest
   */
  readonly type?: SessionAffinityType;

  /**
   * The cookie's life; 0 for the browser session.
   *
   * @default - left out of the manifest
   */
  readonly cookieTtlSec?: number;
}

/** Lets requests finish on a pod that is going away. */
export interface BackendSettingsConnectionDraining {
  /**
   * For how many seconds.
   *
   * @default - left out of the manifest
   */
  readonly drainingTimeoutSec?: number;
}

/** Access logs. */
export interface BackendSettingsLogging {
  /**
   * Whether requests are logged.
   *
   * @default - left out of the manifest
   */
  readonly enabled?: boolean;

  /**
   * How many in a million.
   *
   * @default - left out of the manifest
   */
  readonly sampleRate?: number;
}

/** Whether this backend is filled before the others. */
export enum BackendPreference {
  /** Written as `"DEFAULT"`. */
  DEFAULT = "DEFAULT",
  /** Written as `"PREFERRED"`. */
  PREFERRED = "PREFERRED",
}

/** The Secret with the client's secret. */
export interface IdentityAwareProxyOauth2ClientSecret {
  /**
   * The Secret's name.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;
}

/** Google's Identity-Aware Proxy. */
export interface IdentityAwareProxy {
  /**
   * Whether users must sign in.
   *
   * @default - left out of the manifest
   */
  readonly enabled?: boolean;

  /**
   * The OAuth client.
   *
   * Written as `clientID`.
   *
   * @default - left out of the manifest
   */
  readonly clientId?: string;

  /**
   * The Secret with the client's secret.
   *
   * @default - left out of the manifest
   */
  readonly oauth2ClientSecret?: IdentityAwareProxyOauth2ClientSecret;
}

/** The settings. */
export interface BackendSettings {
  /**
   * How long the backend may take; 30 without it.
   *
   * @default - left out of the manifest
   */
  readonly timeoutSec?: number;

  /**
   * Keeps a client on one pod.
   *
   * @default - left out of the manifest
   */
  readonly sessionAffinity?: SessionAffinity;

  /**
   * Lets requests finish on a pod that is going away.
   *
   * @default - left out of the manifest
   */
  readonly connectionDraining?: BackendSettingsConnectionDraining;

  /**
   * Access logs.
   *
   * @default - left out of the manifest
   */
  readonly logging?: BackendSettingsLogging;

  /**
   * Requests a second that fill one pod.
   *
   * @default - left out of the manifest
   */
  readonly maxRatePerEndpoint?: number;

  /**
   * Whether this backend is filled before the others.
   *
   * @default - left out of the manifest
   */
  readonly backendPreference?: BackendPreference;

  /**
   * The name of a Cloud Armor policy.
   *
   * @default - left out of the manifest
   */
  readonly securityPolicy?: string;

  /**
   * Google's Identity-Aware Proxy.
   *
   * @default - left out of the manifest
   */
  readonly iap?: IdentityAwareProxy;
}

/** The settings. */
export interface GcpBackendPolicySpec {
  /** The object that the policy applies to. */
  readonly targetRef: PolicyTarget;

  /**
   * The settings.
   *
   * Written as `default`.
   *
   * @default - left out of the manifest
   */
  readonly defaults?: BackendSettings;
}

/** Properties of `GcpBackendPolicy`. */
export interface GcpBackendPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: GcpBackendPolicySpec;
}

/** Settings of a Gateway's load balancer. */
export class GcpGatewayPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'networking.gke.io/v1', kind: 'GCPGatewayPolicy' };

  constructor(scope: constructs.Construct, id: string, props: GcpGatewayPolicyProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'GcpGatewayPolicy', props));
  }
}

/** The settings. */
export interface GatewaySettings {
  /**
   * The name of an SSL policy, which sets the TLS versions and ciphers.
   *
   * @default - left out of the manifest
   */
  readonly sslPolicy?: string;

  /**
   * Whether clients in other regions reach an internal load balancer.
   *
   * @default - left out of the manifest
   */
  readonly allowGlobalAccess?: boolean;

  /**
   * The region of a multi-cluster Gateway.
   *
   * @default - left out of the manifest
   */
  readonly region?: string;
}

/** The settings. */
export interface GcpGatewayPolicySpec {
  /** The object that the policy applies to. */
  readonly targetRef: PolicyTarget;

  /**
   * The settings.
   *
   * Written as `default`.
   *
   * @default - left out of the manifest
   */
  readonly defaults?: GatewaySettings;
}

/** Properties of `GcpGatewayPolicy`. */
export interface GcpGatewayPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: GcpGatewayPolicySpec;
}

/** Has a Gateway call services on the way. */
export class GcpTrafficExtension extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'networking.gke.io/v1', kind: 'GCPTrafficExtension' };

  constructor(scope: constructs.Construct, id: string, props: GcpTrafficExtensionProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'GcpTrafficExtension', props));
  }
}

/** A Gateway in the same namespace. */
export interface ExtensionTarget {
  /** The target's API group; empty for a Service. */
  readonly group: string;

  /** The target's kind. */
  readonly kind: string;

  /** The target's name. */
  readonly name: string;
}

/** The backend's kind. */
export enum ExtensionBackendKind {
  /** Written as `"Service"`. */
  SERVICE = "Service",
  /** Written as `"ServiceImport"`. */
  SERVICE_IMPORT = "ServiceImport",
  /** Written as `"GCPWasmPlugin"`. */
  GCP_WASM_PLUGIN = "GCPWasmPlugin",
  /** Written as `"ApigeeBackendService"`. */
  APIGEE_BACKEND_SERVICE = "ApigeeBackendService",
}

/** A backend in the extension's namespace. */
export interface ExtensionBackendRef {
  /**
   * The backend's API group.
   *
   * @default ""
   */
  readonly group?: string;

  /**
   * The backend's kind.
   *
   * @default "Service"
   */
  readonly kind?: ExtensionBackendKind;

  /** The target's name. */
  readonly name: string;

  /**
   * The port of a Service or ServiceImport.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;
}

/** A test of the request. */
export interface ExtensionMatch {
  /**
   * A CEL expression, such as `request.path.startsWith("/")`.
   *
   * @default - left out of the manifest
   */
  readonly celMatcher?: string;

  /**
   * The backend that the request must be routed to.
   *
   * @default - left out of the manifest
   */
  readonly backendRefs?: ExtensionBackendRef[];
}

/** Which requests the chain takes; all without it. */
export interface ExtensionMatchCondition {
  /**
   * The tests, of which one must hold.
   *
   * @default - left out of the manifest
   */
  readonly celExpressions?: ExtensionMatch[];
}

/** A part of a request or of a response. */
export enum TrafficExtensionEvent {
  /** Written as `"RequestHeaders"`. */
  REQUEST_HEADERS = "RequestHeaders",
  /** Written as `"RequestBody"`. */
  REQUEST_BODY = "RequestBody",
  /** Written as `"RequestTrailers"`. */
  REQUEST_TRAILERS = "RequestTrailers",
  /** Written as `"ResponseHeaders"`. */
  RESPONSE_HEADERS = "ResponseHeaders",
  /** Written as `"ResponseBody"`. */
  RESPONSE_BODY = "ResponseBody",
  /** Written as `"ResponseTrailers"`. */
  RESPONSE_TRAILERS = "ResponseTrailers",
}

/** How the body is sent to the extension. */
export enum BodySendMode {
  /** Written as `"Streamed"`. */
  STREAMED = "Streamed",
  /** Written as `"FullDuplexStreamed"`. */
  FULL_DUPLEX_STREAMED = "FullDuplexStreamed",
}

/** A service that the load balancer calls. */
export interface TrafficExtension {
  /** A name for logs. */
  readonly name: string;

  /**
   * A backend in the extension's namespace.
   *
   * @default - left out of the manifest
   */
  readonly backendRef?: ExtensionBackendRef;

  /**
   * A Google service to call in place of a backend.
   *
   * Written as `googleAPIServiceName`.
   *
   * @default - left out of the manifest
   */
  readonly googleApiServiceName?: string;

  /**
   * The `:authority` of the call to a Service.
   *
   * @default - left out of the manifest
   */
  readonly authority?: string;

  /** The parts that it is shown. */
  readonly supportedEvents: TrafficExtensionEvent[];

  /**
   * How long to wait for each message.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: string;

  /**
   * Whether a message goes on when the extension fails.
   *
   * @default - left out of the manifest
   */
  readonly failOpen?: boolean;

  /**
   * The headers that it is shown; all without it.
   *
   * @default - left out of the manifest
   */
  readonly forwardHeaders?: string[];

  /**
   * Values for the extension. Apigee needs its service's name under `apigee-extension-processor`.
   *
   * @default - left out of the manifest
   */
  readonly metadata?: { [key: string]: string };

  /**
   * Whether the extension only watches, its answers being ignored.
   *
   * @default - left out of the manifest
   */
  readonly observabilityMode?: boolean;

  /**
   * How the body is sent to the extension.
   *
   * @default - left out of the manifest
   */
  readonly requestBodySendMode?: BodySendMode;

  /**
   * How the body is sent to the extension.
   *
   * @default - left out of the manifest
   */
  readonly responseBodySendMode?: BodySendMode;
}

/** Extensions for some of the requests. */
export interface ExtensionChain {
  /** A name for logs. */
  readonly name: string;

  /**
   * Which requests the chain takes; all without it.
   *
   * @default - left out of the manifest
   */
  readonly matchCondition?: ExtensionMatchCondition;

  /** The extensions, in order. */
  readonly extensions: TrafficExtension[];
}

/** The settings. */
export interface GcpTrafficExtensionSpec {
  /** The Gateways. */
  readonly targetRefs: ExtensionTarget[];

  /** The first that matches runs. */
  readonly extensionChains: ExtensionChain[];
}

/** Properties of `GcpTrafficExtension`. */
export interface GcpTrafficExtensionProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The settings. */
  readonly spec: GcpTrafficExtensionSpec;
}
