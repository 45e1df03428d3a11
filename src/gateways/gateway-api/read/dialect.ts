import { FindingKind } from '../../../manifests/findings';
import { Service } from '../../../manifests/service';
import { Filter } from '../../../proxy/filter';
import { Reply } from '../../../proxy/messages';
import { Upstream } from '../../../proxy/upstream';
import { RouteFilter } from '../resources/filters';
import { AttachedListener } from './attached';
import { Feature } from './features';

/** How one Gateway departs from the standard. Whatever is left out is as the standard says. */
export interface Dialect {
  /** As messages call it, such as the name of its class. */
  readonly name: string;
  /** A request that one of these bears on is not modelled. */
  readonly lacks?: readonly Feature[];
  /** Reported, beside `not-modelled`, wherever a feature that it lacks is used. */
  lackFinding?(feature: Feature): FindingKind | undefined;
  /** Its regular expressions are known to have to match the whole text. */
  readonly anchorsPatterns?: boolean;
  /** The answer when no route matches. */
  readonly noRoute?: Reply;
  /** First in every HTTP chain, that of unmatched requests included: forwarded headers and the like. */
  readonly builtIn?: readonly Filter[];
  /** For matched HTTP requests: after CORS and before the rule's other filters, in the response phases too. */
  readonly extension?: readonly Filter[];
  /** Changes how a Service is called: its balancer, retries, timeouts and replies. */
  upstream?(standard: Upstream, service: Service): Upstream;
  /** For requests that are bound for this Service, just ahead of `extension`. */
  serviceFilters?(service: Service): readonly Filter[];
  /** Why a filter that it has cannot be evaluated as written, if so. */
  doubt?(filter: RouteFilter): string | undefined;
  /** Whether a listener gets a certificate by other means than `certificateRefs`. */
  hasManagedCertificate?(listener: AttachedListener): boolean;
}
