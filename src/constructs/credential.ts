import type { ISecret, SecretValue } from 'cdk8s-plus-28';
import { CredentialIntent } from './intent';
import { secretIntent } from './secret';
import { checkProps, FLAG, required, SECRET_VALUE, TEXT } from './shapes';

/** The LDAP server that checks a consumer's password. */
export interface LdapDirectory {
  /** Its host and port, such as `ldap.example.com:636`. */
  readonly address: string;
  /** Where users are looked for, such as `ou=users,dc=example,dc=com`. */
  readonly baseDn: string;
  /**
   * Whether it is reached over TLS, with its certificate verified.
   * @default true
   */
  readonly tls?: boolean;
}

/** How a consumer proves who it is. The values stay in a Secret, and never reach a manifest of ours. */
export class Credential {
  /** An API key, sent in the header `x-api-key`. */
  public static key(key: SecretValue): Credential {
    SECRET_VALUE('key', key);
    return new Credential({ kind: 'key', secret: secretIntent(key.secret), entry: key.key });
  }

  /** A user name and a password, from the Secret's entries `username` and `password`. */
  public static basic(secret: ISecret): Credential {
    return new Credential({ kind: 'basic', secret: secretIntent(secret) });
  }

  /**
   * A JSON Web Token. The Secret has `key` (the token's claim of that name), and `secret`, or else `public_key` and
   * `algorithm`.
   */
  public static jwt(secret: ISecret): Credential {
    return new Credential({ kind: 'jwt', secret: secretIntent(secret) });
  }

  /** A signed request, checked with the Secret's entries `key_id` and `secret_key`. */
  public static hmac(secret: ISecret): Credential {
    return new Credential({ kind: 'hmac', secret: secretIntent(secret) });
  }

  /** An LDAP user, named by the Secret's entry `user_dn`. The simulator does not model it. */
  public static ldap(secret: ISecret, directory: LdapDirectory): Credential {
    checkProps(directory, { address: required(TEXT), baseDn: required(TEXT), tls: FLAG });
    return new Credential({ kind: 'ldap', secret: secretIntent(secret), directory });
  }

  /** A user of a Wolf server, found by the Secret's entries `server` and `appid`. The simulator does not model it. */
  public static wolf(secret: ISecret): Credential {
    return new Credential({ kind: 'wolf', secret: secretIntent(secret) });
  }

  /** @internal */
  public readonly _intent: CredentialIntent;

  private constructor(intent: CredentialIntent) {
    this._intent = intent;
  }
}
