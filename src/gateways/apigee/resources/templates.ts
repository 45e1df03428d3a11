import { boolean, list, object, oneOf, required, string } from '../../../manifests/schema';
import { apimKind, expected, ref, REF_FIELDS } from './common';

export const APIM_TEMPLATE_RULE = apimKind('ApimTemplateRule', 'Says which kinds of policy a template may use.', {
  requiredList: list(string(), 'The kinds that a template must use.'),
  allowList: list(string(), 'The other kinds that it may use.'),
  denyList: list(string(), 'The kinds that it must not use.'),
  override: boolean('Whether the rule may be changed while templates use it.'),
});

const step = object(
  { ...REF_FIELDS, condition: string('The step is skipped unless this holds.') },
  { title: 'TemplateStep', description: 'A reference to a policy.' },
);

const flow = object(
  {
    name: required(string('`preflow` runs first and `postflow` last. Of the others, the first that holds runs.')),
    condition: string('When the flow runs, such as `request.verb = "GET"`.'),
    policies: required(list(step, 'The steps, in running order.')),
  },
  { title: 'TemplateFlow', description: 'A list of steps.' },
);

const section = object(
  {
    mode: required(oneOf(['REQUEST', 'RESPONSE'], { title: 'TemplateMode', description: 'The message to work on.' })),
    flows: required(list(flow, 'The flows.')),
  },
  { title: 'TemplateSection', description: 'The flows of one direction.' },
);

export const APIM_TEMPLATE = apimKind('ApimTemplate', 'Puts policies in order, in request and response flows.', {
  apimTemplateRule: expected(ref('The ApimTemplateRule that the template obeys.')),
  templates: required(list(section, 'The flows, by direction.')),
});

export const APIGEE_GATEWAY_POLICY = apimKind('ApigeeGatewayPolicy', 'Binds a template to an extension policy.', {
  ref: required(ref('The ApimTemplate.')),
  targetRef: required(ref("The APIMExtensionPolicy, never the Gateway. An ApigeeBackendService's has the same name.")),
  serviceAccount: string('The Google service account in whose name tokens are made.'),
});
