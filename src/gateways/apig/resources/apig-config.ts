import { defineKind } from '../../../manifests/kind';
import { boolean, list, object, oneOf, string, withDefault } from '../../../manifests/schema';

export const APIG_GROUP = 'apig.alibabacloud.com';
export const APIG_CONTROLLER = `${APIG_GROUP}/ingress`;

/** Holds, as JSON, the instance's parameters that only the console can set. It tells the simulator, not APIG. */
export const CONSOLE_SETTINGS_ANNOTATION = 'cdk8s-gateway/console-settings';

const SIZES = [
  'apigw.small.x1',
  'apigw.small.x2',
  'apigw.small.x4',
  'apigw.medium.x1',
  'apigw.medium.x2',
  'apigw.medium.x3',
  'apigw.large.x1',
  'apigw.large.x2',
  'apigw.large.x3',
] as const;

const network = object(
  {
    vSwitches: list(string(), {
      description: "The primary vSwitch, then a standby. Without any, that of the controller's node is used.",
      maxItems: 2,
    }),
    networkType: oneOf(
      ['Internet', 'Intranet', 'InternetAndIntranet'],
      'Where the instance can be reached from: the Internet unless set. Both at once need controller 1.1.0.',
    ),
  },
  'Where the instance runs.',
);

const common = object(
  {
    pay: object({ payType: oneOf(['POSTPAY'], 'Pay as you go, the only choice.') }, 'Billing.'),
    instance: object({ spec: oneOf(SIZES, 'The size: apigw.small.x1 unless set.') }, 'Capacity.'),
    network,
    securityGroupType: oneOf(['normal', 'enterprise'], 'The kind of security group: normal unless set.'),
  },
  'What a new instance is made with.',
);

const global = object(
  {
    tls: object({ enableHardwareAcceleration: boolean('On unless set. HTTP/3 needs it off.') }, 'TLS acceleration.'),
    ipAccessControl: object(
      {
        whitelist: list(string(), 'The only addresses and ranges admitted.'),
        blacklist: list(string(), 'The addresses and ranges refused.'),
      },
      'One list for every request. Never set both.',
    ),
  },
  { description: 'Settings for all hosts.', propName: 'globalSettings' },
);

const sampleRate = string({ description: 'The percentage of requests traced, as a string.', pattern: /^(100|\d\d?)$/ });

const monitor = object(
  {
    logging: object(
      {
        sls: object(
          { reuseProject: string('The project to log to; empty for a default one. Logging is off without it.') },
          'Simple Log Service, for which the controller needs permission.',
        ),
      },
      'Access logs.',
    ),
    tracing: object(
      {
        openTelemetry: object({ sampleRate }, 'Tracing with OpenTelemetry.'),
        xTrace: object({ sampleRate }, 'Tracing with XTrace. It is not used if OpenTelemetry is.'),
      },
      'Traces.',
    ),
  },
  'Logs and traces.',
);

const watchNamespace = string('The one namespace to watch; empty for all.');

const ingressWatch = object(
  {
    ingressClass: string(
      'The class to serve: empty for every Ingress, and nginx for that class and for Ingresses with none. ' +
        'An IngressClass that names this object outranks it.',
    ),
    watchNamespace,
  },
  "In the controller's own cluster.",
);

const gatewayApiWatch = object(
  {
    enable: boolean('Whether to serve Gateway API objects.'),
    watchNamespace,
    gatewayClass: string('The one GatewayClass to serve; empty for all.'),
  },
  "In the controller's own cluster.",
);

const spec = object(
  {
    name: string("The instance's name: apig-ingress unless set."),
    id: string({ description: 'An instance to adopt, in place of creating one.', pattern: /^(gw-.+)?$/ }),
    override: boolean(
      "Whether to overwrite an adopted instance's Ingress watch, TLS acceleration, IP lists, logs and traces, " +
        'even those that this object leaves out.',
    ),
    common,
    global,
    monitor,
    ingress: object({ local: ingressWatch }, 'Which Ingresses are served.'),
    gatewayAPI: object({ local: gatewayApiWatch }, 'Which Gateway API objects are served. Needs controller 1.1.0.'),
  },
  'The instance.',
);

export const APIG_CONFIG = defineKind({
  group: APIG_GROUP,
  kind: 'ApigConfig',
  versions: ['v1alpha1'],
  clusterScoped: true,
  schemaIsInferred: true,
  description: 'One billed APIG instance. Deleting or renaming the object destroys an instance that it created.',
  body: object({ spec: withDefault(spec, {}) }),
});
