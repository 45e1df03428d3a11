import { Construct } from 'constructs';
import { ensure, hostName, portNumber, within } from './arguments';
import { Backend, BACKEND } from './backend';
import { IExtension } from './extension';
import { StreamRouteIntent } from './intent';
import { IP_RULE, IpRule } from './ip-rule';
import { ATTACHMENT_FIELDS, AttachmentProps, ownedBy } from './owned';
import { checkProps, EXTENSIONS, Fields, memberOf, NUMBER, required, TEXT } from './shapes';

/** A transport protocol. */
export enum StreamProtocol {
  /** TCP. */
  TCP = 'TCP',
  /** UDP. */
  UDP = 'UDP',
}

/** Props of `StreamRoute`. */
export interface StreamRouteProps extends AttachmentProps {
  /** The gateway's port. The gateway must have been set up to listen on it. */
  readonly port: number;
  /** Where connections go. */
  readonly backend: Backend;
  /**
   * The port's protocol.
   * @default StreamProtocol.TCP
   */
  readonly protocol?: StreamProtocol;
  /**
   * The TLS server name that it takes, on a port where the gateway ends TLS. The host needs a certificate.
   * @default - every connection on the port
   */
  readonly serverName?: string;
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

const STREAM_FIELDS: Fields<StreamRouteProps> = {
  ...ATTACHMENT_FIELDS,
  port: required(NUMBER),
  backend: required(BACKEND),
  protocol: memberOf('StreamProtocol', StreamProtocol),
  serverName: TEXT,
  ipRule: IP_RULE,
  extensions: EXTENSIONS,
};

/** Leads the TCP connections or UDP datagrams of one port to a backend. */
export class StreamRoute extends Construct {
  constructor(scope: Construct, id: string, props: StreamRouteProps) {
    super(scope, id);
    within(this, () => checkProps(props, STREAM_FIELDS));
    props.gateway._addStreamRoute(within(this, () => intentOf(this, props)));
  }
}

function intentOf(scope: Construct, props: StreamRouteProps): StreamRouteIntent {
  const { protocol = StreamProtocol.TCP, serverName } = props;
  ensure(protocol === StreamProtocol.TCP || !serverName, 'serverName needs the protocol TCP');
  const owned = ownedBy(scope, props.metadata, props.backend._namespace);
  return {
    ...owned,
    protocol,
    port: portNumber('port', props.port),
    serverName: serverName && hostName('serverName', serverName),
    backend: props.backend._bind(owned.namespace),
    ipRule: props.ipRule?._intent,
    extensions: props.extensions ?? [],
  };
}
