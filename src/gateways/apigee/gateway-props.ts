import { ApiObjectMetadata, Duration } from 'cdk8s';
import { ApigeePolicy, ApigeePolicyKind } from './policies';

/** The GKE GatewayClasses on which Apigee works. */
export enum GkeGatewayClass {
  /** A global load balancer on the internet. It has no regular expressions, and so no pattern or cookie matches. */
  GLOBAL_EXTERNAL = 'gke-l7-global-external-managed',
  /** A load balancer on the internet, in one region. */
  REGIONAL_EXTERNAL = 'gke-l7-regional-external-managed',
  /** A load balancer inside the VPC, in one region. */
  REGIONAL_INTERNAL = 'gke-l7-rilb',
}

/** Which kinds of policy a gateway may use. A kind that is neither required nor allowed is a synth error. */
export interface ApigeeTemplateRule {
  /**
   * The kinds that must be used, on the gateway or on some route.
   * @default - none
   */
  readonly requiredKinds?: ApigeePolicyKind[];
  /**
   * The other kinds that may be used.
   * @default - none
   */
  readonly allowedKinds?: ApigeePolicyKind[];
  /**
   * The kinds that must not be used.
   * @default - none
   */
  readonly deniedKinds?: ApigeePolicyKind[];
  /**
   * The name of an ApimTemplateRule in `apimNamespace` that is made elsewhere. The lists here should repeat its own.
   * @default - the rule is emitted
   */
  readonly existingName?: string;
}

/** Props of `ApigeeGateway`. */
export interface ApigeeGatewayProps {
  /** The Gateway's name. It is never generated, since a new name means a new load balancer. */
  readonly name: string;
  /**
   * The Gateway's namespace, and the labels and annotations of all the gateway's objects.
   * @default - the chart's namespace
   */
  readonly metadata?: ApiObjectMetadata;
  /**
   * The namespace of Apigee's objects: the extension policy, products, policies and the template.
   * @default 'apim'
   */
  readonly apimNamespace?: string;
  /**
   * The kind of load balancer.
   * @default GkeGatewayClass.GLOBAL_EXTERNAL
   */
  readonly gatewayClass?: GkeGatewayClass;
  /**
   * The cluster's region, such as `europe-west1`. A regional class needs it.
   * @default - none, for the global class
   */
  readonly region?: string;
  /**
   * The name of a reserved IP address.
   * @default - Google picks an address
   */
  readonly addressName?: string;
  /**
   * The name of a Google Cloud SSL policy whose lowest version is TLS 1.2. A host with a certificate needs it.
   * @default - none
   */
  readonly sslPolicy?: string;
  /**
   * Namespaces whose routes are made by other apps, and may attach too.
   * @default - only the namespaces of this app's routes may
   */
  readonly routeNamespaces?: string[];
  /**
   * The Apigee environment.
   * @default - the operator makes one, if it was installed with `generateEnv`
   */
  readonly environment?: string;
  /**
   * Whether requests go on, with no key check, limit or policy, when Apigee is out of reach or too slow.
   * @default false
   */
  readonly failOpen?: boolean;
  /**
   * How long the load balancer waits for Apigee, from 10 milliseconds to 10 seconds.
   * @default - a second more than the policies' own time limits add up to
   */
  readonly timeout?: Duration;
  /**
   * The address of the Google service account for which `AssignMessagePolicy` makes tokens.
   * @default - none
   */
  readonly serviceAccount?: string;
  /**
   * Policies for every request, in running order. They run before those of a route.
   * @default - none
   */
  readonly policies?: ApigeePolicy[];
  /**
   * A platform team's rule on the kinds of policy.
   * @default - a rule is emitted that allows the kinds in use
   */
  readonly templateRule?: ApigeeTemplateRule;
}

/** Options of `ApigeeGateway.fromGatewayName`. */
export interface ExternalApigeeGatewayOptions {
  /**
   * The Gateway's namespace.
   * @default - the chart's namespace
   */
  readonly namespace?: string;
  /**
   * Its class, which decides what routes can do.
   * @default GkeGatewayClass.GLOBAL_EXTERNAL
   */
  readonly gatewayClass?: GkeGatewayClass;
  /**
   * The one listener to attach to. Where the Gateway redirects to HTTPS, name its HTTPS listener: a route on the plain
   * one would outrank the redirect.
   * @default - every listener that takes the route
   */
  readonly listener?: string;
}
