import { Script } from 'node:vm';
import { Place } from '../../../../../manifests/resource';
import { JAVASCRIPT } from '../../../resources';
import { fault } from '../../faults';
import { ObjectOf } from '../../objects';
import { Reading } from '../../reading';
import { Variable } from '../../variables';
import { ReadPolicy } from '../policy';
import { answer, UNMODELLED_IN_SCRIPTS } from './object-model';
import { scriptRunner } from './transcript';

/** For a policy that gives none; it is what Apigee's own editor fills in. */
const DEFAULT_TIME_LIMIT_MS = 200;

/** In Apigee `request.headers[name]` is a list as well as a text. Here it is a text, and `[0]` would be a letter. */
const AS_LIST = /\b(request|response|proxy\w+)\.(headers|queryParams)(\[[^\]]{0,200}\]|\.\w+)(\[|\.length\()/;

export const javascript: ReadPolicy<ObjectOf<typeof JAVASCRIPT>> = (resource, reading) => {
  const { source, timeLimit = DEFAULT_TIME_LIMIT_MS } = resource.body.spec;
  const variables = inspect(source, resource.at('spec', 'source'), reading);
  const doubt = AS_LIST.test(source.replace(NOT_CODE, ' '))
    ? reading.notModelled(resource.at('spec', 'source'), 'a header or query parameter that a script uses as a list')
    : undefined;
  const runScript = scriptRunner({ source, file: `${resource.name}.js`, timeLimitMs: timeLimit });
  const failure = (reason: string) =>
    fault(500, 'steps.javascript.ScriptExecutionFailed', `Execution of ${resource.name} failed with error: ${reason}`);

  return {
    role: 'other',
    probes: () =>
      variables.filter(({ name }) => /\.(header|queryparam)\./.test(name)).flatMap(({ probe }) => probe?.('x') ?? []),
    run(run) {
      doubt?.(run);
      const outcome = runScript((request) => answer(run, resource.object, request));
      if (outcome.end === 'error') return failure(`Javascript runtime error: "${outcome.error}"`);
      return outcome.end === 'time' ? failure(`Javascript runtime exceeded limit of ${timeLimit}ms`) : undefined;
    },
  };
};

/** Comments, strings, and regular expressions where a division cannot stand. An open one runs to its end. */
const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(?<=[(,=:!&|] ?)\/(?:\\.|[^/\\\n])+\/?/g;
const NEWER_SYNTAX = /`|\?\?|\?\.(?!\d)|\.\.\.|\bclass\s+\w|\basync\s+function\b/;
const NAMED_VARIABLE = /\b(get|set|remove)Variable\(\s*(['"])([\w.-]+)\2\s*[,)]/g;

/** Reports what the text alone gives away, and returns the variables that it plainly reads. */
function inspect(source: string, place: Place, reading: Reading): Variable[] {
  try {
    // Only parsed, never run.
    new Script(source);
  } catch (error) {
    reading.report('apigee-invalid-policy', place, `the script does not parse: ${(error as Error).message}`);
    return [];
  }

  const commentless = source.replace(NOT_CODE, (text) => (/^\/[/*]/.test(text) ? ' ' : text));
  const code = source.replace(NOT_CODE, ' ');
  const [newer] = NEWER_SYNTAX.exec(code) ?? [];
  if (newer) reading.report('apigee-newer-javascript', place, `the script has ${JSON.stringify(newer)}`);
  const [unmodelled] = UNMODELLED_IN_SCRIPTS.exec(code) ?? [];
  if (unmodelled) reading.notModelled(place, `${unmodelled} in a script`);
  if (/((?<![\w.])request|\.proxyRequest)\.(content|body)\b/.test(code)) reading.bodies.add('request');
  if (/((?<![\w.])response|\.proxyResponse)\.(content|body)\b/.test(code)) reading.bodies.add('response');

  return [...commentless.matchAll(NAMED_VARIABLE)].flatMap(([, access, , name]) => {
    if (access === 'get') return [reading.variable(name, place)];
    reading.target(name, place);
    return [];
  });
}
