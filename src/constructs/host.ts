import type { ISecret } from 'cdk8s-plus-28';
import { Construct } from 'constructs';
import { ensure } from './arguments';
import { IExtension } from './extension';
import { HostIntent } from './intent';
import { secretIntent } from './secret';
import { checkProps, EXTENSIONS, Fields, FLAG, memberOf, SECRET } from './shapes';

/** A version of TLS. */
export enum TlsVersion {
  /** TLS 1.0. */
  TLS_1_0 = 'TLSv1.0',
  /** TLS 1.1. */
  TLS_1_1 = 'TLSv1.1',
  /** TLS 1.2. */
  TLS_1_2 = 'TLSv1.2',
  /** TLS 1.3. */
  TLS_1_3 = 'TLSv1.3',
}

/** What holds for a host, whichever routes serve it. */
export interface HostOptions {
  /**
   * A TLS Secret. With one, the host serves HTTPS, needs TLS 1.2 and redirects plain HTTP.
   * @default - the host serves plain HTTP
   */
  readonly certificate?: ISecret;
  /**
   * A Secret whose `ca.crt` must have issued the client's certificate.
   * @default - clients need no certificate
   */
  readonly clientCa?: ISecret;
  /**
   * The lowest version that a client may use.
   * @default TlsVersion.TLS_1_2
   */
  readonly minTlsVersion?: TlsVersion;
  /**
   * The highest version that a client may use.
   * @default TlsVersion.TLS_1_3
   */
  readonly maxTlsVersion?: TlsVersion;
  /**
   * Whether plain HTTP is redirected to HTTPS. Otherwise both are served.
   * @default true
   */
  readonly redirectHttp?: boolean;
  /**
   * Settings that only one kind of gateway has.
   * @default - none
   */
  readonly extensions?: IExtension[];
}

const TLS_VERSION = memberOf('TlsVersion', TlsVersion);
const HOST_FIELDS: Fields<HostOptions> = {
  certificate: SECRET,
  clientCa: SECRET,
  minTlsVersion: TLS_VERSION,
  maxTlsVersion: TLS_VERSION,
  redirectHttp: FLAG,
  extensions: EXTENSIONS,
};

export function hostIntent(scope: Construct, host: string, options: HostOptions): HostIntent {
  checkProps(options, HOST_FIELDS);
  const { certificate, clientCa, minTlsVersion, maxTlsVersion, redirectHttp, extensions = [] } = options;
  if (!certificate) {
    const needsOne = clientCa ?? minTlsVersion ?? maxTlsVersion ?? redirectHttp;
    ensure(!needsOne, 'clientCa, the TLS versions and redirectHttp need a certificate');
    return { scope, host, extensions };
  }
  const minVersion = minTlsVersion ?? TlsVersion.TLS_1_2;
  ensure(minVersion <= (maxTlsVersion ?? minVersion), `maxTlsVersion must not be below minTlsVersion, ${minVersion}`);
  ensure(!clientCa || redirectHttp !== false, 'clientCa needs redirectHttp, or plain HTTP would get round it');
  const tls = {
    certificate: secretIntent(certificate),
    clientCa: clientCa && secretIntent(clientCa),
    minVersion,
    maxVersion: maxTlsVersion,
    redirectHttp: redirectHttp ?? true,
  };
  return { scope, host, tls, extensions };
}
