import { boolean, object, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { apimKind } from '../common';

const allowUnspecifiedParameters = object(
  {
    header: withDefault(boolean('`false` also refuses the headers that the load balancer adds.'), true),
    query: withDefault(boolean('Whether other query parameters pass.'), true),
    cookie: withDefault(boolean('Whether other cookies pass.'), true),
  },
  { title: 'UnspecifiedParameters', description: 'Which parameters pass although the document does not list them.' },
);

const options = object(
  {
    validateMessageBody: withDefault(boolean('Whether a JSON body is checked against its schema.'), false),
    allowUnspecifiedParameters: withDefault(allowUnspecifiedParameters, {}),
  },
  { title: 'OasValidationOptions', description: 'How strict the check is.' },
);

export const OAS_VALIDATION = apimKind('OASValidation', 'Checks a message against an OpenAPI document.', {
  openApiSpec: required(string('An OpenAPI 3.0 document, as YAML or JSON text.')),
  source: withDefault(
    oneOf(['request', 'response', 'message'], {
      title: 'OasValidationSource',
      description: 'What is checked. `message` follows the flow that the step is in.',
    }),
    'request',
  ),
  options: withDefault(options, {}),
});
