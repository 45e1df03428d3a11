import { Place } from '../../../../manifests/resource';
import { call } from '../../../../proxy/forward';
import { HeaderList } from '../../../../proxy/headers';
import { HttpRequest } from '../../../../proxy/messages';
import { parseUrl } from '../../../../proxy/url';
import { NameValue, OWN_MESSAGES, SERVICE_CALLOUT, SpecOf } from '../../resources';
import { fault } from '../faults';
import { encodeParameter, FORM_TYPE, withParameter } from '../message-fields';
import { ObjectOf } from '../objects';
import { Run } from '../run';
import { read, textOf, variable } from '../variables';
import { ReadPolicy } from './policy';

type RequestSpec = NonNullable<SpecOf<typeof SERVICE_CALLOUT>['request']>;
type Action = NonNullable<RequestSpec['setActions']>[number];
type Edit = (request: HttpRequest, run: Run) => void;
type Template = (text: string, place: Place) => (run: Run) => string;

const DEFAULT_SUCCESS_CODES = '1xx,2xx,3xx';

export const serviceCallout: ReadPolicy<ObjectOf<typeof SERVICE_CALLOUT>> = (resource, reading) => {
  const { httpTargetConnection: connection, request = {}, response, timeout } = resource.body.spec;
  const { variable: requestVariable = 'servicecallout.request', ignoreUnresolvedVariables, clearPayload } = request;
  const spec = resource.at('spec');
  if ([requestVariable, response].some((name) => OWN_MESSAGES.includes(name!))) {
    return { role: 'not-modelled', run: reading.notModelled(spec, "a callout that works on the flow's own message") };
  }

  const template: Template = (text, place) =>
    reading.template(text, place, (run, name) => {
      if (!ignoreUnresolvedVariables) run.exchange.cannotModel(`{${name}}, which is unset, in ${resource.object}`);
      return '';
    });
  const urlPlace = spec.at('httpTargetConnection', 'URL');
  if (!/^https?:\/\/./i.test(connection.URL)) {
    reading.refuse('apigee-invalid-policy', urlPlace, 'the URL must start with http:// or https://');
  }
  const urlOf = template(connection.URL, urlPlace);
  const edits = editsOf(request, spec.at('request'), template);
  const codes = connection.properties?.findLast(({ name }) => name === 'success.codes')?.value ?? DEFAULT_SUCCESS_CODES;
  const successes = new Set(codes.split(',').map((code) => code.trim().toLowerCase()));
  const failure = (reason: string) =>
    fault(
      500,
      'steps.servicecallout.ExecutionFailed',
      `Execution of ServiceCallout ${resource.name} failed. Reason: ${reason}`,
    );

  return {
    role: 'other',
    waitMs: response ? timeout : 0,
    run(run) {
      const url = parseUrl(urlOf(run));
      const sent = new HttpRequest('GET', url?.path ?? '/', url?.query, new HeaderList());
      for (const edit of edits) edit(sent, run);
      if (clearPayload) sent.body = '';
      run.messages.set(requestVariable, sent);

      const endpoint = url && reading.cluster.endpointAt(url.hostname, url.port);
      const { outcome, tookMs } = endpoint ? call(run.exchange, endpoint, timeout) : { outcome: 'refused', tookMs: 0 };
      const result = typeof outcome === 'string' ? outcome : outcome.status;
      run.exchange.trace?.note(`the callout to ${endpoint?.backend ?? 'a URL that is not valid'}: ${result}`);
      if (!response) return undefined;

      run.waitedMs += tookMs;
      if (outcome === 'timeout') return failure(`timeout occurred in ${resource.name}`);
      if (typeof outcome === 'string') return failure('Host not reachable');
      run.messages.set(response, outcome);
      const succeeded = successes.has(String(result)) || successes.has(`${String(result)[0]}xx`);
      return succeeded ? undefined : failure(`ResponseCode ${result} is treated as error`);
    },
  };
};

/** A simulated backend answers whatever it is sent, so the request matters only to steps that read its variable. */
function editsOf(request: RequestSpec, place: Place, template: Template): Edit[] {
  return (['copy', 'remove', 'add', 'set'] as const).flatMap((manner) =>
    (request[`${manner}Actions`] ?? []).flatMap((action, index) => {
      const valueOf = ({ value = '' }: NameValue) => template(value, place.at(`${manner}Actions`, index));
      return actionEdits(manner, action, valueOf);
    }),
  );
}

function actionEdits(
  manner: 'copy' | 'remove' | 'add' | 'set',
  { headers = [], queryParams = [], formParams = [], verb, path }: Action,
  valueOf: (pair: NameValue) => (run: Run) => string,
): Edit[] {
  const each = (pairs: readonly NameValue[], family: string, store: Store) =>
    pairs.map((pair): Edit => {
      if (manner === 'remove') return (request) => store(request, pair.name, null, false);
      if (manner === 'copy') return copying(pair.name, family, store);
      const value = valueOf(pair);
      return (request, run) => store(request, pair.name, value(run), manner === 'add');
    });
  const line: Edit = (request, run) => {
    if (verb) request.method = verb === true ? run.request.method : verb;
    if (path) request.path = path === true ? run.request.path : path;
  };
  return [
    ...each(headers, 'header', storeHeader),
    ...each(queryParams, 'queryparam', storeInQuery),
    ...each(formParams, 'formparam', storeInForm),
    ...(manner === 'remove' ? [] : [line]),
  ];
}

/** What the client did not send is left out. */
function copying(name: string, family: string, store: Store): Edit {
  const source = variable(`request.${family}.${name}${family === 'header' ? '.values.string' : ''}`);
  return (request, run) => store(request, name, textOf(read(source, run)), false);
}

/** Null removes. */
type Store = (request: HttpRequest, name: string, value: string | null, appends: boolean) => void;

const storeHeader: Store = ({ headers }, name, value, appends) => {
  if (!appends) headers.remove(name.toLowerCase());
  if (value !== null) headers.add(name.toLowerCase(), value);
};

function stored(parameters: string | undefined, name: string, value: string | null, appends: boolean) {
  if (!appends || !parameters) return withParameter(parameters, name, value);
  return `${parameters}&${encodeParameter(name, value!)}`;
}

const storeInQuery: Store = (request, ...change) => {
  request.query = stored(request.query, ...change);
};

const storeInForm: Store = (request, ...change) => {
  request.body = stored(request.body, ...change) ?? '';
  request.headers.set('content-type', FORM_TYPE);
};
