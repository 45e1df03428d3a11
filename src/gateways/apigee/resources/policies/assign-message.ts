import { boolean, integer, list, object, oneOf, required, string } from '../../../../manifests/schema';
import { apimKind, expected, NAME_VALUE } from '../common';

const googleAccessToken = object(
  {
    scopes: required(list(string(), 'The OAuth scopes.')),
    lifetimeInSeconds: integer("The token's life; an hour without it. The spelling is inferred."),
  },
  { title: 'GoogleAccessToken', description: 'An OAuth token for Google APIs.' },
);

const audience = object(
  {
    value: string('The audience. Inferred from the XML policy.'),
    ref: string('A flow variable that holds it. Inferred from the XML policy.'),
    useTargetUrl: boolean("Whether to fall back on the target's URL."),
    useTargetHost: string("Whether to fall back on the target's host."),
  },
  { title: 'TokenAudience', description: 'Whom the token is for.' },
);

const googleIDToken = object(
  { audience: required(audience), includeEmail: boolean("Whether the token has the service account's address.") },
  { title: 'GoogleIdToken', description: 'An OpenID Connect token. No sample has one, so every spelling is inferred.' },
);

const authentication = object(
  { googleAccessToken, googleIDToken, headerName: string('The header for the token; `Authorization` without it.') },
  { title: 'GoogleAuthentication', description: 'One of the two kinds of token, sent as `Bearer TOKEN`.' },
);

const action = object(
  { authentication, headers: list(NAME_VALUE, 'Headers to set. Inferred from ServiceCallout.') },
  { title: 'AssignAction', description: 'One change to the message.' },
);

const assignTo = object(
  {
    createNew: boolean('Whether to start from an empty message.'),
    type: oneOf(['request', 'response'], { title: 'MessageType', description: 'Which message.' }),
  },
  { title: 'AssignTo', description: 'The message to change.' },
);

export const ASSIGN_MESSAGE = apimKind('AssignMessage', 'Puts a Google token on the request.', {
  AssignTo: expected(assignTo),
  setActions: required(list(action, 'The changes, in order.')),
});
