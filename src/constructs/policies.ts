import { Duration } from 'cdk8s';
import { distinct, hostName, hostPattern, milliseconds, notEmpty, wholeNumber } from './arguments';
import { Backend, BACKEND } from './backend';
import { Cors, CORS, corsIntent, Demands } from './cors';
import { IExtension } from './extension';
import { HEADER_EDITS, HeaderEdits, headerEditsIntent } from './header-edits';
import { PolicyIntent } from './intent';
import { IP_RULE, IpRule } from './ip-rule';
import { ATTACHMENT_FIELDS, AttachmentProps } from './owned';
import { Retries, RETRIES, retriesIntent } from './retries';
import { DURATION, EXTENSIONS, Fields, listOf, NUMBER, required, struct, TEXT } from './shapes';

/** A backend that gets copies of requests. Its answers are dropped. */
export interface Mirror {
  /** Where the copies go. */
  readonly backend: Backend;
  /**
   * The share of requests that are copied: a whole number from 1 to 100.
   * @default 100
   */
  readonly percent?: number;
}

/** What routes and API products have in common. */
export interface HttpProps extends AttachmentProps {
  /**
   * The host names that it serves. `*.example.com` covers any depth, but not `example.com`; `*` is every host.
   * An exact host comes first, and falls through to a wildcard.
   */
  readonly hosts: string[];
  /**
   * The Host header that the backend gets.
   * @default - the client's
   */
  readonly replaceHost?: string;
  /**
   * Which other sites' pages may call it.
   * @default - the gateway adds no CORS header
   */
  readonly cors?: Cors;
  /**
   * Changes to the headers that the backend gets.
   * @default - none
   */
  readonly requestHeaders?: HeaderEdits;
  /**
   * Changes to the headers that the client gets.
   * @default - none
   */
  readonly responseHeaders?: HeaderEdits;
  /**
   * How long the gateway waits for the backend, before it answers 504.
   * @default - the gateway's own: none on APIG, 60 seconds on APISIX, 30 on GKE
   */
  readonly timeout?: Duration;
  /**
   * When the gateway calls the backend again.
   * @default - the gateway's own policy
   */
  readonly retries?: Retries;
  /**
   * A backend that gets copies of requests.
   * @default - none
   */
  readonly mirror?: Mirror;
  /**
   * Which client addresses get in.
   * @default - all
   */
  readonly ipRule?: IpRule;
  /**
   * Settings that only one kind of gateway has.
   * @default - none
   */
  readonly extensions?: IExtension[];
}

export const HTTP_FIELDS: Fields<HttpProps> = {
  ...ATTACHMENT_FIELDS,
  hosts: required(listOf(TEXT)),
  replaceHost: TEXT,
  cors: CORS,
  requestHeaders: HEADER_EDITS,
  responseHeaders: HEADER_EDITS,
  timeout: DURATION,
  retries: RETRIES,
  mirror: struct<Mirror>({ backend: required(BACKEND), percent: NUMBER }),
  ipRule: IP_RULE,
  extensions: EXTENSIONS,
};

export function hostsOf({ hosts }: HttpProps): readonly string[] {
  const patterns = notEmpty('hosts', hosts).map((host) => hostPattern('each of hosts', host));
  return distinct('hosts', patterns);
}

export function policyIntent(props: HttpProps, namespace: string, demands: Demands): PolicyIntent {
  const { replaceHost, cors, requestHeaders, responseHeaders, timeout, retries, mirror, ipRule } = props;
  return {
    replaceHost: replaceHost === undefined ? undefined : hostName('replaceHost', replaceHost),
    cors: cors && corsIntent(cors, demands),
    requestHeaders: requestHeaders && headerEditsIntent('requestHeaders', requestHeaders),
    responseHeaders: responseHeaders && headerEditsIntent('responseHeaders', responseHeaders),
    timeout: timeout && { ms: milliseconds('timeout', timeout) },
    retries: retries && retriesIntent(retries),
    mirror: mirror && {
      backend: mirror.backend._bind(namespace),
      percent: wholeNumber('mirror.percent', mirror.percent ?? 100, 1, 100),
    },
    ipRule: ipRule?._intent,
    extensions: props.extensions ?? [],
  };
}
