import { Probe } from '../../../../../proxy/probe';
import { OAS_VALIDATION, SpecOf } from '../../../resources';
import { fault } from '../../faults';
import { mediaTypeOf } from '../../message-fields';
import { ObjectOf } from '../../objects';
import { PathPattern } from '../../path-patterns';
import { bodyNotSent, Direction, Message, Run } from '../../run';
import { directionOf } from '../../variables';
import { ReadPolicy } from '../policy';
import { DocumentError, OpenApiDocument } from './document';
import { Contract, Operation, Paths } from './operations';
import { Location, Sent, sentIn, STANDARD_HEADERS } from './parameters';

type Options = SpecOf<typeof OAS_VALIDATION>['options'];

const JSON_TYPE = 'application/json';

export const oasValidation: ReadPolicy<ObjectOf<typeof OAS_VALIDATION>> = (resource, reading) => {
  const { openApiSpec, source, options } = resource.body.spec;
  const place = resource.at('spec', 'openApiSpec');
  let paths: Paths;
  try {
    const document = new OpenApiDocument(openApiSpec);
    if (/^3\.[1-9]/.test(String(document.root.openapi))) {
      return { role: 'not-modelled', run: reading.notModelled(place, 'an OpenAPI document that is newer than 3.0') };
    }
    paths = new Paths(document);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    reading.refuse('apigee-invalid-policy', place, `the OpenAPI document cannot be used: ${error.message}`);
    return { role: 'validation', run: () => undefined };
  }

  if (!options.allowUnspecifiedParameters.header) {
    reading.report(
      'apigee-strict-headers',
      resource.at('spec', 'options'),
      'headers that are not in the document are refused',
    );
  }
  const operations = paths.items.flatMap((item) => item.operations);
  const failure = (status: number, code: string, reason: string) => {
    const subject = `OASValidation ${resource.name} with resource "oas://${resource.name}.yaml"`;
    return fault(status, `steps.oasvalidation.${code}`, `${subject}: failed with reason: "[ERROR - ${reason}]"`);
  };

  return {
    role: 'validation',
    probes: () =>
      paths.items.flatMap(({ template, operations: all }) => all.flatMap((each) => probesOf(template, each))),
    placed(flow) {
      const direction = directionOf(source, flow);
      if (direction === 'response' && flow === 'request') {
        reading.report(
          'apigee-invalid-policy',
          resource.at('spec', 'source'),
          'a request flow has no response to check',
        );
      }
      const contracts = operations.flatMap((each) =>
        direction === 'request' ? each.request : [...each.responses.values()],
      );
      if (contracts.some((contract) => usesBody(contract, options))) reading.bodies.add(source);
    },
    run(run) {
      const direction = directionOf(source, run.direction);
      if (direction === 'response' && !run.response) {
        return failure(500, 'SourceMessageNotAvailable', 'The response is not available');
      }
      const reason = check(paths, options, direction, run);
      return reason === undefined ? undefined : failure(direction === 'request' ? 400 : 500, 'Failed', reason);
    },
  };
};

/** Why the message does not conform, if it does not. */
function check(paths: Paths, options: Options, direction: Direction, run: Run): string | undefined {
  const { method, path } = run.request;
  const matches = paths.matching(path);
  if (matches.length === 0) return `The document has no path that matches '${path}'`;
  const operationOf = ({ item }: (typeof matches)[number]) => item.operations.find((each) => each.method === method);
  const match = matches.find(operationOf);
  if (!match) return `The document does not allow ${method} on '${matches[0].item.template}'`;
  const { request, responses } = operationOf(match)!;

  if (direction === 'request') {
    const sent = sentIn(run.request, match.values);
    return breach(request, sent, run.request, options, direction, run) ?? unspecified(request, sent, options);
  }
  const response = run.response!;
  const status = String(response.status);
  const contract = responses.get(status) ?? responses.get(`${status[0]}xx`) ?? responses.get('default');
  if (!contract) return `The document has no response ${status} for '${match.item.template}'`;
  return breach(contract, sentIn(response), response, options, direction, run);
}

function unspecified({ parameters }: Contract, sent: Sent, options: Options): string | undefined {
  const isKnown = (location: Location, name: string) =>
    (location === 'header' && STANDARD_HEADERS.includes(name)) ||
    parameters.some((each) => each.location === location && each.name === name);
  for (const location of ['query', 'header', 'cookie'] as const) {
    if (options.allowUnspecifiedParameters[location]) continue;
    const extra = sent[location].find(([name]) => !isKnown(location, name));
    if (extra) return `The document does not list the ${location} parameter '${extra[0]}'`;
  }
  return undefined;
}

function usesBody({ needsBody, content }: Contract, { validateMessageBody }: Options): boolean {
  return needsBody || (validateMessageBody && content.size > 0);
}

function breach(contract: Contract, sent: Sent, message: Message, options: Options, direction: Direction, run: Run) {
  for (const parameter of contract.parameters) {
    const reason = parameter.check(sent, run.exchange);
    if (reason) return reason;
  }
  if (!usesBody(contract, options)) return undefined;
  if (!run.seesBodyOf(direction)) return void run.exchange.cannotModel(bodyNotSent(direction));
  if (message.body === '') return contract.needsBody ? 'A body is required but missing' : undefined;
  if (!options.validateMessageBody || mediaTypeOf(message) !== JSON_TYPE) return undefined;

  const { content } = contract;
  const fit = content.get(JSON_TYPE) ?? content.get('application/*') ?? content.get('*/*');
  if (!fit) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(message.body);
  } catch {
    return 'The body is not JSON';
  }
  const reason = fit(value, run.exchange);
  return reason && `The body ${reason}`;
}

function probesOf(template: string, { method, request }: Operation): Probe[] {
  const bare = { method, path: new PathPattern(template.replace(/\{[^{}/]*\}/g, '1')).example };
  const required = (location: Location) =>
    Object.fromEntries(
      request.parameters
        .filter((each) => each.location === location && each.isRequired)
        .map((each) => [each.name, each.example]),
    );
  const whole = { ...bare, headers: required('header'), query: required('query'), cookies: required('cookie') };
  const withBody = { ...whole, headers: { ...whole.headers, 'content-type': JSON_TYPE }, body: '{}' };
  return [
    bare,
    whole,
    { ...whole, query: { ...whole.query, unlisted: 'x' } },
    ...(request.content.size > 0 ? [withBody] : []),
  ];
}
