import { Duration } from 'cdk8s';
import { ensure, notEmpty, token, wholeSeconds } from '../../../constructs/arguments';
import { checkProps, DURATION, Fields, FLAG, listOf, required, TEXT } from '../../../constructs/shapes';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { ASSIGN_MESSAGE, isProtectedHeader, SpecOf } from '../resources';
import { ApigeePolicy, ApigeePolicyOptions, POLICY_FIELDS } from './policy';

/** What both kinds of Google token take. */
export interface GoogleTokenOptions extends ApigeePolicyOptions {
  /**
   * The header that gets `Bearer TOKEN`, in place of what the client sent.
   * @default 'Authorization'
   */
  readonly headerName?: string;
}

/** Options of `AssignMessagePolicy.googleAccessToken`. */
export interface GoogleAccessTokenOptions extends GoogleTokenOptions {
  /** The OAuth scopes. */
  readonly scopes: string[];
  /**
   * How long the token lasts. The field's spelling is inferred.
   * @default Duration.hours(1)
   */
  readonly lifetime?: Duration;
}

/** Options of `AssignMessagePolicy.googleIdToken`. */
export interface GoogleIdTokenOptions extends GoogleTokenOptions {
  /** Whom the token is for, such as the URL of a Cloud Run service. */
  readonly audience: string;
  /**
   * Whether the token has the service account's address.
   * @default false
   */
  readonly includeEmail?: boolean;
}

type Authentication = SpecOf<typeof ASSIGN_MESSAGE>['setActions'][number]['authentication'];

const TOKEN_FIELDS: Fields<GoogleTokenOptions> = { headerName: TEXT, ...POLICY_FIELDS };

/** Puts a Google token on the request, in the name of the gateway's `serviceAccount`. */
export class AssignMessagePolicy extends ApigeePolicy {
  /** An OAuth token, for Google's APIs. */
  public static googleAccessToken(options: GoogleAccessTokenOptions): AssignMessagePolicy {
    checkProps(options, { scopes: required(listOf(TEXT)), lifetime: DURATION, ...TOKEN_FIELDS });
    const lifetimeInSeconds = options.lifetime && wholeSeconds('lifetime', options.lifetime);
    const googleAccessToken = { scopes: notEmpty('scopes', options.scopes), lifetimeInSeconds };
    return new AssignMessagePolicy(options, { googleAccessToken });
  }

  /** An OpenID Connect token. Google publishes no sample of one, so the fields' spellings are inferred. */
  public static googleIdToken(options: GoogleIdTokenOptions): AssignMessagePolicy {
    checkProps(options, { audience: required(TEXT), includeEmail: FLAG, ...TOKEN_FIELDS });
    ensure(options.audience, 'a Google ID token needs an audience');
    const googleIDToken = { audience: { value: options.audience }, includeEmail: options.includeEmail };
    return new AssignMessagePolicy(options, { googleIDToken });
  }

  /** @internal */
  public readonly _plan: PolicyPlan;

  private constructor(options: GoogleTokenOptions, authentication: Authentication) {
    super();
    const headerName = options.headerName && token('headerName', options.headerName);
    ensure(!headerName || !isProtectedHeader(headerName), `the load balancer does not let Apigee set ${headerName}`);
    const spec = {
      AssignTo: { createNew: false, type: 'request' as const },
      setActions: [{ authentication: { ...authentication, headerName } }],
    };
    this._plan = planPolicy(ASSIGN_MESSAGE, options, () => spec, { needsServiceAccount: true });
  }
}
