import { ensureValue } from '../../../constructs/arguments';
import { checkProps, FLAG, required, TEXT } from '../../../constructs/shapes';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { OAS_VALIDATION } from '../resources';
import { ApigeeFlow, ApigeeFlowOptions, ApigeePolicy, FLOW_FIELDS } from './policy';

/** Props of `OasValidationPolicy`. */
export interface OasValidationPolicyProps extends ApigeeFlowOptions {
  /** An OpenAPI 3.0 document, as YAML or JSON text. Its paths are those that clients send, before any rewrite. */
  readonly document: string;
  /**
   * Whether a JSON body is checked against its schema.
   * @default true
   */
  readonly validateBody?: boolean;
  /**
   * Whether query parameters pass that the document does not list.
   * @default true
   */
  readonly allowUnknownQueryParameters?: boolean;
  /**
   * Whether cookies pass that the document does not list.
   * @default true
   */
  readonly allowUnknownCookies?: boolean;
}

/** Answers 400 to a request, or 500 in place of a response, that does not fit an OpenAPI document. */
export class OasValidationPolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: OasValidationPolicyProps) {
    super();
    checkProps(props, {
      document: required(TEXT),
      validateBody: FLAG,
      allowUnknownQueryParameters: FLAG,
      allowUnknownCookies: FLAG,
      ...FLOW_FIELDS,
    });
    const { document, validateBody = true, allowUnknownQueryParameters: query, allowUnknownCookies: cookie } = props;
    ensureValue(/\bpaths\b/.test(document), 'document', document, 'be the text of an OpenAPI document, not its name');
    const isResponse = props.flow === ApigeeFlow.RESPONSE;
    const spec = {
      openApiSpec: document,
      source: isResponse ? ('response' as const) : ('request' as const),
      options: {
        validateMessageBody: validateBody,
        allowUnspecifiedParameters: (query ?? cookie) === undefined ? undefined : { query, cookie },
      },
    };
    // That a required body is there is checked even where its content is not.
    const needsBodies = validateBody || document.includes(isResponse ? 'content' : 'requestBody');
    this._plan = planPolicy(OAS_VALIDATION, props, () => spec, { needsBodies });
  }
}
