import { ApiObjectMetadata } from 'cdk8s';
import type { ISecret, SecretValue } from 'cdk8s-plus-28';
import { Construct } from 'constructs';
import { SynthChecks } from '../../analysis/synth-checks';
import {
  distinct,
  dnsLabel,
  ensure,
  ensureValue,
  hostName,
  notEmpty,
  portNumber,
  wholeNumber,
  within,
} from '../../constructs/arguments';
import { Emitter } from '../../constructs/emitter';
import { Gateway } from '../../constructs/gateway';
import { standFor } from '../../constructs/identity';
import { addressRanges } from '../../constructs/ip-rule';
import { ownedBy } from '../../constructs/owned';
import { secretIntent } from '../../constructs/secret';
import {
  checkProps,
  Fields,
  FLAG,
  instanceOf,
  listOf,
  METADATA,
  NUMBER,
  required,
  SECRET,
  SECRET_VALUE,
  struct,
  TEXT,
} from '../../constructs/shapes';
import { ApisixEmitter } from './emit/emitter';
import { pluginsAmong } from './emit/plugin-entry';
import { emitWiring, realIp, Wiring } from './emit/wiring';
import { ApisixPlugin } from './plugin';

/** A Redis in which all replicas of APISIX keep their counters. */
export interface ApisixRedis {
  /** Its host name, such as `redis.infra.svc.cluster.local`. */
  readonly host: string;
  /**
   * Its port.
   * @default 6379
   */
  readonly port?: number;
  /**
   * The number of the database.
   * @default 0
   */
  readonly database?: number;
  /**
   * Whether it is reached over TLS, with its certificate verified.
   * @default false
   */
  readonly tls?: boolean;
  /**
   * A Secret with the entry `redis_password`, and `redis_username` if there is one. APISIX looks for it in the
   * namespace of each route or consumer that has a limit.
   * @default - no password
   */
  readonly secret?: ISecret;
}

/** What decides how limits are counted. A limit for the whole gateway needs `redis`, or `replicas: 1`. */
export interface ApisixGatewayOptions {
  /**
   * How many replicas APISIX runs. This states a fact, and scales nothing.
   * @default - several
   */
  readonly replicas?: number;
  /**
   * Where counters are shared.
   * @default - each replica has its own
   */
  readonly redis?: ApisixRedis;
}

/** Props of `ApisixGateway`. Give exactly one of `adminService` and `adminEndpoints`. */
export interface ApisixGatewayProps extends ApisixGatewayOptions {
  /** The name of the IngressClass, and of the GatewayProxy behind it. */
  readonly name: string;
  /** The key of the Admin API. */
  readonly adminKey: SecretValue;
  /**
   * The name of the Admin API's Service, in the gateway's namespace. It is reached over HTTP on port 9180.
   * @default - `adminEndpoints` says
   */
  readonly adminService?: string;
  /**
   * The `https://` URLs of the Admin API, with no path. Their certificates are verified.
   * @default - `adminService` says
   */
  readonly adminEndpoints?: string[];
  /**
   * Plugins that run on every HTTP request.
   * @default - none
   */
  readonly plugins?: ApisixPlugin[];
  /**
   * The ranges of the proxies in front, whose `x-forwarded-for` tells IP rules and limits who the client is.
   * @default - the client is whoever opens the connection
   */
  readonly trustedProxies?: string[];
  /**
   * Whether a GatewayClass and a Gateway of the same name are emitted too, for Gateway API routes from any namespace.
   * @default false
   */
  readonly gatewayApi?: boolean;
  /**
   * Metadata for the objects that are emitted. Their name is always `name`.
   * @default - in the namespace of the admin key's Secret, or else the chart's
   */
  readonly metadata?: ApiObjectMetadata;
}

const OPTION_FIELDS: Fields<ApisixGatewayOptions> = {
  replicas: NUMBER,
  redis: struct<ApisixRedis>({ host: required(TEXT), port: NUMBER, database: NUMBER, tls: FLAG, secret: SECRET }),
};
const GATEWAY_FIELDS: Fields<ApisixGatewayProps> = {
  name: required(TEXT),
  adminKey: required(SECRET_VALUE),
  adminService: TEXT,
  adminEndpoints: listOf(TEXT),
  plugins: listOf(instanceOf(ApisixPlugin, 'an ApisixPlugin, such as ApisixPlugin.requestId()')),
  trustedProxies: listOf(TEXT),
  gatewayApi: FLAG,
  metadata: METADATA,
  ...OPTION_FIELDS,
};

/** Wires an installation of Apache APISIX to its ingress controller, so that routes can be put on it. */
export class ApisixGateway extends Gateway {
  /** An installation that is wired already, by the name of its IngressClass. No wiring is emitted. */
  public static fromIngressClassName(
    scope: Construct,
    id: string,
    name: string,
    options: ApisixGatewayOptions = {},
  ): Gateway {
    return new WiredGateway(scope, id, name, options);
  }

  public readonly vendor = 'APISIX';
  /** @internal */
  protected readonly _emitter: Emitter;

  constructor(scope: Construct, id: string, props: ApisixGatewayProps) {
    super(scope, id);
    within(this, () => checkProps(props, GATEWAY_FIELDS));
    this._emitter = emitterFor(this, props.name, props, []);
    emitWiring(within(this, () => wiringOf(this, props)));
  }
}

class WiredGateway extends Gateway {
  public readonly vendor = 'APISIX';
  /** @internal */
  protected readonly _emitter: Emitter;

  constructor(scope: Construct, id: string, name: string, options: ApisixGatewayOptions) {
    super(scope, id);
    within(this, () => checkProps(options, OPTION_FIELDS));
    this._emitter = emitterFor(this, name, options, [`IngressClass//${name}`]);
  }
}

function emitterFor(
  gateway: Gateway,
  name: string,
  { replicas, redis }: ApisixGatewayOptions,
  external: string[],
): Emitter {
  SynthChecks.enable(gateway);
  const installation = within(gateway, () => ({
    intents: gateway._intents,
    className: dnsLabel('name', name),
    external,
    replicas: replicas === undefined ? undefined : wholeNumber('replicas', replicas, 1),
    redis: redis && {
      host: hostName('redis.host', redis.host),
      port: portNumber('redis.port', redis.port ?? 6379),
      database: redis.database && wholeNumber('redis.database', redis.database, 0),
      tls: redis.tls ?? false,
      secret: redis.secret && secretIntent(redis.secret),
    },
  }));
  standFor(gateway, `the IngressClass ${name}`);
  return new ApisixEmitter(installation);
}

function wiringOf(scope: Construct, props: ApisixGatewayProps): Wiring {
  const { name, adminService, adminEndpoints, trustedProxies } = props;
  ensure(Boolean(adminService) !== Boolean(adminEndpoints), 'give exactly one of adminService and adminEndpoints');
  for (const url of adminEndpoints ? notEmpty('adminEndpoints', adminEndpoints) : []) {
    ensureValue(/^https:\/\/[^/?#@\s]+$/.test(url), 'each of adminEndpoints', url, 'be https://HOST[:PORT]');
  }

  const plugins = pluginsAmong(props.plugins ?? []);
  if (trustedProxies) plugins.push(realIp(addressRanges('trustedProxies', trustedProxies)));
  const pluginNames = plugins.map((plugin) => plugin.name);
  distinct('plugins', pluginNames);

  const adminKey = { secret: secretIntent(props.adminKey.secret), entry: props.adminKey.key };
  return {
    ...ownedBy(scope, props.metadata, adminKey.secret.namespace),
    name,
    adminService: adminService && dnsLabel('adminService', adminService),
    adminEndpoints,
    adminKey,
    plugins,
    gatewayApi: props.gatewayApi ?? false,
  };
}
