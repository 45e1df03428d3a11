import {
  anything,
  boolean,
  either,
  integer,
  list,
  object,
  required,
  string,
  withDefault,
} from '../../../../manifests/schema';
import { apimKind, NAME_VALUE } from '../common';

const action = object(
  {
    headers: list(NAME_VALUE, 'Headers. A value may hold `{variable}`.'),
    queryParams: list(NAME_VALUE, 'Query parameters. A value may hold `{variable}`.'),
    formParams: list(NAME_VALUE, 'The fields of a form body. A value may hold `{variable}`.'),
    verb: either([string(), boolean()], 'The method to set, or `true` to copy it.'),
    version: either([string(), boolean()], 'The HTTP version to set, or `true` to copy it.'),
    path: either([string(), boolean()], 'The path to set, or `true` to copy it. Inferred from the XML policy.'),
    payload: anything('`true` to remove or copy the body. The shape of a body to set is not documented.'),
  },
  { title: 'CalloutAction', description: "One change to the callout's request. Give one field." },
);

const request = object(
  {
    variable: string('The flow variable that holds the request.'),
    clearPayload: boolean('Whether its body is dropped once it is sent.'),
    ignoreUnresolvedVariables: boolean('Whether an unset `{variable}` is empty, and not a fault.'),
    setActions: list(action, 'What to set.'),
    addActions: list(action, 'What to add.'),
    removeActions: list(action, 'What to remove.'),
    copyActions: list(action, "What to copy from the client's request."),
  },
  { title: 'CalloutRequest', description: 'How the request is built. It starts as an empty GET.' },
);

const connection = object(
  {
    URL: required(string('The address to call. It may hold `{variable}`.')),
    properties: list(NAME_VALUE, 'Transport properties, such as `success.codes` with the value `2xx,404`.'),
  },
  { title: 'HttpTargetConnection', description: 'Where the request goes.' },
);

export const SERVICE_CALLOUT = apimKind('ServiceCallout', 'Calls another service in the middle of a flow.', {
  httpTargetConnection: required(connection),
  request,
  response: string('The flow variable that gets the answer. Without it the policy does not wait, and cannot fail.'),
  timeout: withDefault(integer({ description: 'How long to wait, in milliseconds.', minimum: 1 }), 55_000),
});
