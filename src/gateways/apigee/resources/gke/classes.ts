/** What one of GKE's GatewayClasses can do, where they differ. */
export interface GkeClass {
  /** An extension policy's `location` is `global` for a global class, and a region otherwise. */
  readonly isGlobal: boolean;
  /** Whether the Apigee operator works on it; absent where no source says. */
  readonly apigee?: boolean;
  /** Regular expressions in path, header and query matches. */
  readonly regularExpressions: boolean;
  /** Any filter at all. */
  readonly filters: boolean;
  readonly cors: boolean;
  /** Its backends are ServiceImports. */
  readonly multiCluster: boolean;
}

const MANAGED = { apigee: true, filters: true, cors: true, multiCluster: false };
const GLOBAL: GkeClass = { ...MANAGED, isGlobal: true, regularExpressions: false };
const REGIONAL: GkeClass = { ...MANAGED, isGlobal: false, regularExpressions: true };
const CLASSIC: GkeClass = { ...GLOBAL, apigee: false, filters: false, cors: false };

function multiCluster(twin: GkeClass): GkeClass {
  return { ...twin, apigee: twin.apigee ? undefined : false, cors: false, multiCluster: true };
}

/** GKE installs these itself, so manifests hold no GatewayClass. */
export const GKE_CLASSES: ReadonlyMap<string, GkeClass> = new Map([
  ['gke-l7-global-external-managed', GLOBAL],
  ['gke-l7-regional-external-managed', REGIONAL],
  ['gke-l7-rilb', REGIONAL],
  ['gke-l7-gxlb', CLASSIC],
  ['gke-l7-global-external-managed-mc', multiCluster(GLOBAL)],
  ['gke-l7-regional-external-managed-mc', multiCluster(REGIONAL)],
  ['gke-l7-rilb-mc', multiCluster(REGIONAL)],
  ['gke-l7-gxlb-mc', multiCluster(CLASSIC)],
  ['gke-l7-cross-regional-internal-managed-mc', multiCluster(REGIONAL)],
]);

/** The same on every class, from GKE's capability page. */
export const GKE_LIMITS = {
  redirectStatuses: [301, 302],
  regularExpressionsPerRoute: 5,
  regularExpressionLength: 250,
};

/** Ways to give a listener its certificate other than `certificateRefs`. */
export const PRE_SHARED_CERTS_OPTION = 'networking.gke.io/pre-shared-certs';
export const CERTMAP_ANNOTATION = 'networking.gke.io/certmap';

const PROTECTED_NAMES = /^(host|x-user-ip|cdn-loop|connection|keep-alive|te|trailers|transfer-encoding|upgrade)$/i;
const PROTECTED_FAMILIES = /^(x-forwarded|x-google|x-gfe|x-amz-|proxy-(connection|authenticate|authorization)$)/i;

/** Whether the load balancer keeps extensions, and so Apigee's policies, from changing a header. */
export function isProtectedHeader(name: string): boolean {
  return PROTECTED_NAMES.test(name) || PROTECTED_FAMILIES.test(name);
}
