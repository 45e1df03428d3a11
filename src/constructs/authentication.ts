import type { ISecret } from 'cdk8s-plus-28';
import { ensureValue, notEmpty } from './arguments';
import { Consumer } from './consumer';
import { API_KEY_HEADER, AuthenticationIntent } from './intent';
import { secretIntent } from './secret';
import { checkProps, instanceOf, listOf, TEXT } from './shapes';

/** Options of `Authentication.basic`. */
export interface BasicAuthenticationOptions {
  /**
   * The realm that a browser shows when it asks for a password.
   * @default - the gateway's own
   */
  readonly realm?: string;
}

/** Who may use a route. Callers with no valid credential get 401. */
export class Authentication {
  /**
   * A user name and a password. APIG reads htpasswd lines from the Secret's entry `auth`; APISIX reads its
   * entries `username` and `password`.
   */
  public static basic(secret: ISecret, options: BasicAuthenticationOptions = {}): Authentication {
    checkProps(options, { realm: TEXT });
    const { realm } = options;
    const fits = realm === undefined || /^\w([\w .-]*[\w.])?$/.test(realm);
    ensureValue(fits, 'realm', realm, 'be letters, digits, dots, dashes and inner spaces');
    return new Authentication({ kind: 'basic', secret: secretIntent(secret), realm });
  }

  /** Only these consumers, each by its own credential. */
  public static consumers(...consumers: Consumer[]): Authentication {
    listOf(instanceOf(Consumer, 'a Consumer'))('consumers', consumers);
    const intents = notEmpty('the consumers', consumers).map((consumer) => consumer._intent);
    return new Authentication({ kind: 'consumers', consumers: [...new Set(intents)] });
  }

  /** @internal */
  public readonly _intent: AuthenticationIntent;

  private constructor(intent: AuthenticationIntent) {
    this._intent = intent;
  }
}

/** The headers in which callers send their credentials. */
export function credentialHeaders(authentication: AuthenticationIntent): string[] {
  if (authentication.kind === 'basic') return ['authorization'];
  return authentication.consumers
    .map(({ credential }) => (credential.kind === 'key' ? API_KEY_HEADER : 'authorization'))
    .sort();
}
