import { Duration } from 'cdk8s';
import {
  ensure,
  ensureValue,
  hostPattern,
  notEmpty,
  urlPath,
  wholeNumber,
  wholeSeconds,
} from '../../../constructs/arguments';
import { Backend, BACKEND } from '../../../constructs/backend';
import { IExtension } from '../../../constructs/extension';
import { IP_RULE, IpRule } from '../../../constructs/ip-rule';
import { derivedName } from '../../../constructs/object-names';
import {
  checkProps,
  DURATION,
  Fields,
  FLAG,
  instanceOf,
  listOf,
  NUMBER,
  required,
  struct,
  TEXT,
} from '../../../constructs/shapes';
import { AnnotationValues, CIPHERS } from '../resources/annotations';

export const VENDOR = 'APIG';

const LABEL_KEY = /^([a-z0-9][-a-z0-9.]*\/)?[a-z0-9]([-\w.]*[a-z0-9])?$/i;
const LABEL_VALUE = /^[a-z0-9]([-\w.]*[a-z0-9])?$/i;

/** Some of a Service's pods. If no pod is among them, APIG uses them all. */
export class ApigSubset {
  /** The pods that have no OpenSergo canary label. */
  public static unlabelled(): ApigSubset {
    return new ApigSubset({ 'service-subset': 'base' });
  }

  /** The pods labelled `opensergo.io/canary-NAME: NAME`. */
  public static named(name: string): ApigSubset {
    ensureValue(LABEL_VALUE.test(name), "a subset's name", name, 'be a label value');
    ensure(name !== 'base', 'APIG keeps the name base for ApigSubset.unlabelled(): use that, or ApigSubset.labelled()');
    return new ApigSubset({ 'service-subset': name });
  }

  /** The pods that have all of these labels. */
  public static labelled(labels: Record<string, string>): ApigSubset {
    const lines = notEmpty("a subset's labels", Object.entries(labels)).map(([key, value]) => {
      ensureValue(
        LABEL_KEY.test(key) && LABEL_VALUE.test(value),
        "each of a subset's labels",
        { [key]: value },
        'be valid',
      );
      return `${key} ${value}`;
    });
    // A Service's subsets are told apart by name alone.
    const text = lines.sort().join('\n');
    return new ApigSubset({ 'service-subset': derivedName('labelled', text), 'subset-labels': text });
  }

  /** @internal */
  public readonly _annotations: AnnotationValues;

  private constructor(annotations: AnnotationValues) {
    this._annotations = annotations;
  }
}

/** A Service that answers when a route's own backend cannot. */
export interface ApigFallback {
  /** It gets the requests while the backend has no ready pod. APIG always calls the Service's first port. */
  readonly backend: Backend;
  /**
   * Statuses of the route's backend after which the fallback is asked for `/`, and its answer sent instead.
   * @default - none
   */
  readonly statuses?: number[];
}

/** Props of `ApigRouteExtension`. */
export interface ApigRouteExtensionProps {
  /**
   * The pods that the route uses; on a `CanaryRoute`, those of the stable backend.
   * @default - all
   */
  readonly subset?: ApigSubset;
  /**
   * The pods that the canary of a `CanaryRoute` uses, which lets both sides be one Service.
   * @default - all
   */
  readonly canarySubset?: ApigSubset;
  /**
   * A Service that answers when the backend cannot.
   * @default - the gateway answers 503
   */
  readonly fallback?: ApigFallback;
  /**
   * Redirects plain HTTP on this route, on a host that otherwise serves it.
   * @default - the host decides
   */
  readonly redirectHttp?: boolean;
  /**
   * The Secret of `Authentication.basic` has an entry for each user, holding the hash, in place of an htpasswd file.
   * @default false
   */
  readonly secretEntryPerUser?: boolean;
  /**
   * Accepts that a request over plain HTTP is asked for its password before it is redirected to HTTPS. Only a
   * gateway with `undocumentedAnnotations` can redirect first.
   * @default false
   */
  readonly passwordOverHttp?: boolean;
  /**
   * Accepts that each override of a `CanaryRoute` has a counter of its own, which is all that APIG can do.
   * @default false
   */
  readonly limitPerOverride?: boolean;
}

const SUBSET = instanceOf(ApigSubset, 'an ApigSubset, such as ApigSubset.unlabelled()');
const ROUTE_FIELDS: Fields<ApigRouteExtensionProps> = {
  subset: SUBSET,
  canarySubset: SUBSET,
  fallback: struct<ApigFallback>({ backend: required(BACKEND), statuses: listOf(NUMBER) }),
  redirectHttp: FLAG,
  secretEntryPerUser: FLAG,
  passwordOverHttp: FLAG,
  limitPerOverride: FLAG,
};

/** What only APIG can do on a route. Give it under the route's `extensions`. */
export class ApigRouteExtension implements IExtension {
  public readonly vendor: string = VENDOR;
  /** @internal */
  public readonly _props: ApigRouteExtensionProps;

  constructor(props: ApigRouteExtensionProps) {
    checkProps(props, ROUTE_FIELDS);
    props.fallback?.statuses?.forEach((status) => wholeNumber('each of fallback.statuses', status, 400, 599));
    this._props = { ...props };
  }
}

/** Props of `ApigBackendExtension`. */
export interface ApigBackendExtensionProps {
  /**
   * How long a new pod's share of the requests grows. Only with round robin or least connections.
   * @default - a new pod gets its full share at once
   */
  readonly warmup?: Duration;
  /**
   * The most connections that the gateway opens to the Service.
   * @default - no cap
   */
  readonly maxConnections?: number;
  /**
   * The most connections that it opens to one pod.
   * @default - no cap
   */
  readonly maxConnectionsPerPod?: number;
  /**
   * The most requests that it sends on one connection.
   * @default - no cap
   */
  readonly maxRequestsPerConnection?: number;
}

/** What only APIG can do for a backend. Give it under the backend's `extensions`. */
export class ApigBackendExtension implements IExtension {
  public readonly vendor: string = VENDOR;
  /** @internal */
  public readonly _annotations: AnnotationValues;

  constructor(props: ApigBackendExtensionProps) {
    checkProps(props, {
      warmup: DURATION,
      maxConnections: NUMBER,
      maxConnectionsPerPod: NUMBER,
      maxRequestsPerConnection: NUMBER,
    });
    const cap = (name: Exclude<keyof ApigBackendExtensionProps, 'warmup'>) =>
      props[name] === undefined ? undefined : wholeNumber(name, props[name], 1);
    this._annotations = {
      warmup: props.warmup && wholeSeconds('warmup', props.warmup),
      'connection-policy-tcp-max-connection': cap('maxConnections'),
      'connection-policy-tcp-max-connection-per-endpoint': cap('maxConnectionsPerPod'),
      'connection-policy-http-max-request-per-connection': cap('maxRequestsPerConnection'),
    };
  }
}

/** Props of `ApigHostExtension`. */
export interface ApigHostExtensionProps {
  /**
   * Other names, exact or wildcard, that share the host's certificate, routes and policies.
   * @default - none
   */
  readonly aliases?: string[];
  /**
   * A path to which `/` is redirected, with 302.
   * @default - `/` is routed like any path
   */
  readonly appRoot?: string;
  /**
   * Which client addresses get in, on every route of the host. A route's own rule narrows it.
   * @default - all
   */
  readonly ipRule?: IpRule;
  /**
   * The cipher suites for TLS 1.2 and below, by their OpenSSL names.
   * @default - APIG's twelve AES suites
   */
  readonly ciphers?: string[];
}

/** What only APIG can do for a host. Give it under `extensions` in `addHost`. */
export class ApigHostExtension implements IExtension {
  public readonly vendor: string = VENDOR;
  /** @internal */
  public readonly _props: ApigHostExtensionProps;

  constructor(props: ApigHostExtensionProps) {
    checkProps(props, { aliases: listOf(TEXT), appRoot: TEXT, ipRule: IP_RULE, ciphers: listOf(TEXT) });
    const { aliases, appRoot, ciphers } = props;
    ensure(!aliases?.includes('*'), 'an alias cannot be *: list * among the hosts of the routes');
    ensure(appRoot !== '/', 'appRoot cannot be /, which would redirect to itself');
    for (const cipher of ciphers ? notEmpty('ciphers', ciphers) : []) {
      ensureValue(CIPHERS.includes(cipher), 'each of ciphers', cipher, `be one of ${CIPHERS.join(', ')}`);
    }
    this._props = {
      ...props,
      aliases: aliases?.length ? aliases.map((alias) => hostPattern('each of aliases', alias)) : undefined,
      appRoot: appRoot === undefined ? undefined : urlPath('appRoot', appRoot),
    };
  }
}

interface Extended {
  readonly extensions?: readonly IExtension[];
}

export function routeOptions({ extensions }: Extended): ApigRouteExtensionProps {
  return extensions?.find((each) => each instanceof ApigRouteExtension)?._props ?? {};
}

export function hostOptions(host: Extended | undefined): ApigHostExtensionProps {
  return host?.extensions?.find((each) => each instanceof ApigHostExtension)?._props ?? {};
}

export function backendOptions({ extensions }: Extended): AnnotationValues {
  return extensions?.find((each) => each instanceof ApigBackendExtension)?._annotations ?? {};
}
