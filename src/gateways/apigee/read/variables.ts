import { Probe, Sample } from '../../../proxy/probe';
import { isProtectedHeader } from '../resources';
import { Field, splitName } from './message-fields';
import { bodyNotSent, checkAnswerSize, Direction, Run, Value } from './run';

/** `message` is the request in a request flow, and the response in a response flow. */
export type Owner = Direction | 'message';

/** A flow variable. Its name is taken apart once, here. */
export interface Variable {
  readonly name: string;
  /** Why its value is never known to the simulator. */
  readonly unmodelled?: string;
  /** Why the effect of setting it is not known. */
  readonly unwritable?: string;
  /** It is a header that the load balancer lets no extension change. */
  readonly isProtected?: boolean;
  /** The message whose body it needs. */
  readonly body?: Owner;
  /** Its value, whether or not `doubtOf` trusts it. */
  peek(run: Run): Value;
  store?(run: Run, value: Value): void;
  probe?(sample: Sample): Probe;
}

const READ_ONLY = new Map<string, (run: Run) => Value>([
  ['client_id', ({ caller }) => caller?.key ?? null],
  ['developer.app.name', ({ caller }) => caller?.app ?? null],
  ['apiproduct.name', ({ caller }) => caller?.product ?? null],
  ['system.timestamp', ({ exchange }) => exchange.now],
]);

/** Variables that an Apigee proxy fills in, and whose values under the operator no source gives. */
const UNKNOWN_BUILT_INS = [
  /^(client\.ip|proxy\.(client\.ip|url|basepath|name)|messageid)$/,
  /^(verifyapikey|target|ratelimit)\./,
  /^((environment|organization|apiproxy)\.name|apiproxy\.revision|developer\.(email|id|app\.id))$/,
  /^(request|response|message)\.(header\..+\.values|(query|form)param\..+\.(\d+|values(\.count)?))$/,
  /^system\.(time|uuid|region)\b/,
  /^(request|response|message)\.(url|version|reason\.phrase|(headers|queryparams|formparams)\.(count|names))$/,
];

export function variable(name: string): Variable {
  if (name === 'proxy.pathsuffix') return { ...variable('request.path'), name };
  const readOnly = READ_ONLY.get(name);
  if (readOnly) return { name, peek: readOnly, unwritable: `setting ${name}, which is read-only` };
  if (UNKNOWN_BUILT_INS.some((pattern) => pattern.test(name))) {
    const unmodelled = `the flow variable ${name}`;
    return { name, peek: () => null, unmodelled, unwritable: unmodelled };
  }

  const { owner, field } = splitName(name) ?? {};
  if (owner === 'request' || owner === 'response' || owner === 'message') return ofMessage(name, owner, field!);
  const calloutMessage = (run: Run) => (owner === undefined ? undefined : run.messages.get(owner));
  return {
    name,
    peek(run) {
      const message = calloutMessage(run);
      return message ? field!.read(message) : (run.values.get(name) ?? null);
    },
    store(run, value) {
      const message = calloutMessage(run);
      if (message) field!.write?.(message, textOf(value));
      else run.values.set(name, value);
    },
  };
}

function ofMessage(name: string, owner: Owner, field: Field): Variable {
  const messageOf = (run: Run) => (directionOf(owner, run.direction) === 'request' ? run.request : run.response);
  const isProtected = field.header !== undefined && isProtectedHeader(field.header);
  return {
    name,
    body: field.isInBody ? owner : undefined,
    isProtected,
    unwritable: isProtected || !field.write ? `setting ${name}` : undefined,
    probe: owner === 'response' ? undefined : field.probe,
    peek(run) {
      const message = messageOf(run);
      return message ? field.read(message) : null;
    },
    store(run, value) {
      const message = messageOf(run);
      if (!message) return;
      const text = textOf(value);
      if (field.header && text && /[\r\n\0]/.test(text)) return run.exchange.cannotModel(`a line break in ${name}`);
      field.write!(message, text);
      if (field.isInBody) checkAnswerSize(run, message.body);
    },
  };
}

export function directionOf(owner: Owner, current: Direction): Direction {
  return owner === 'message' ? current : owner;
}

export function textOf(value: Value): string | null {
  return value === null ? null : String(value);
}

/** Why the variable's value cannot be trusted at this point, if so. */
export function doubtOf({ unmodelled, body }: Variable, run: Run): string | undefined {
  if (!body) return unmodelled;
  const direction = directionOf(body, run.direction);
  const exists = direction === 'request' || run.direction === 'response';
  return exists && !run.seesBodyOf(direction) ? bodyNotSent(direction) : undefined;
}

export function read(source: Variable, run: Run): Value {
  const doubt = doubtOf(source, run);
  if (doubt) run.exchange.cannotModel(doubt);
  return source.peek(run);
}

/** Null removes the variable. */
export function write(target: Variable, run: Run, value: Value): void {
  const doubt = target.unwritable ?? doubtOf(target, run);
  if (doubt) run.exchange.cannotModel(doubt);
  else target.store!(run, value);
}
