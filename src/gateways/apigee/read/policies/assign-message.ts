import { Place } from '../../../../manifests/resource';
import { ASSIGN_MESSAGE, SpecOf } from '../../resources';
import { ObjectOf } from '../objects';
import { Run } from '../run';
import { Reading } from '../reading';
import { write } from '../variables';
import { Deployment, ReadPolicy } from './policy';

type Authentication = NonNullable<SpecOf<typeof ASSIGN_MESSAGE>['setActions'][number]['authentication']>;
type Audience = NonNullable<Authentication['googleIDToken']>['audience'];

const FAKE = 'simulated-not-a-real-token';
const ACCESS_TOKEN = `ya29.${FAKE}`;

export const assignMessage: ReadPolicy<ObjectOf<typeof ASSIGN_MESSAGE>> = (resource, reading, deployment) => {
  const { AssignTo: { createNew, type = 'message' } = {}, setActions } = resource.body.spec;
  if (createNew) {
    const place = resource.at('spec', 'AssignTo', 'createNew');
    reading.report('apigee-invalid-policy', place, 'createNew replaces the message with an empty one');
    return { role: 'not-modelled', run: reading.notModelled(place, 'createNew') };
  }

  const setHeader = (name: string, place: Place, valueOf: (run: Run) => string) => {
    const target = reading.target(`${type}.header.${name}`, place);
    return (run: Run) => write(target, run, valueOf(run));
  };
  const unset = (run: Run, name: string) => {
    run.exchange.cannotModel(`{${name}}, which is unset, in a header (${resource.object})`);
    return '';
  };

  const edits = setActions.flatMap(({ authentication, headers }, index) => {
    const place = resource.at('spec', 'setActions', index);
    const plain = (headers ?? []).map(({ name, value = '' }) =>
      setHeader(name, place, reading.template(value, place, unset)),
    );
    if (!authentication) return plain;
    const token = tokenOf(authentication, place.at('authentication'), reading, deployment);
    return [...plain, setHeader(authentication.headerName ?? 'authorization', place, (run) => `Bearer ${token(run)}`)];
  });

  return { role: 'headers', run: (run) => void edits.forEach((edit) => edit(run)) };
};

/** What the request is for. The operator's proxy has no target of its own. */
function targetOf({ useTargetUrl, useTargetHost }: Audience, { exchange, request }: Run): string | undefined {
  const origin = `${exchange.url.scheme}://${request.host}`;
  if (useTargetUrl) return origin + request.path;
  return useTargetHost === 'true' ? origin : undefined;
}

function tokenOf(authentication: Authentication, place: Place, reading: Reading, { serviceAccount }: Deployment) {
  const { googleAccessToken, googleIDToken } = authentication;
  if (!googleAccessToken === !googleIDToken) {
    reading.refuse('apigee-invalid-policy', place, 'authentication needs either googleAccessToken or googleIDToken');
  }
  if (!serviceAccount) {
    reading.refuse(
      'apigee-missing-service-account',
      place,
      'the ApigeeGatewayPolicy that deploys it has no serviceAccount',
    );
  }
  if (!googleIDToken) return () => ACCESS_TOKEN;

  const { audience, includeEmail } = googleIDToken;
  const stated = reading.prop(audience, place.at('googleIDToken', 'audience'));
  const audienceOf = (run: Run) => stated(run) || targetOf(audience, run);
  const email = includeEmail ? { email: serviceAccount, email_verified: true } : {};
  return (run: Run) => {
    const aud = audienceOf(run);
    if (!aud) run.exchange.cannotModel(`a token whose audience is unset (${place.object})`);
    const parts = [JSON.stringify({ alg: 'RS256', typ: 'JWT' }), JSON.stringify({ iss: FAKE, aud, ...email }), FAKE];
    return parts.map((part) => Buffer.from(part).toString('base64url')).join('.');
  };
}
