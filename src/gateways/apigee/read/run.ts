import { Step } from '../../../proxy/chain';
import { Exchange } from '../../../proxy/exchange';
import { HttpRequest, HttpResponse } from '../../../proxy/messages';
import { State } from '../../../proxy/state';
import { ExtensionEvent, OWN_MESSAGES } from '../resources';

export type Direction = 'request' | 'response';
export type Message = HttpRequest | HttpResponse;

/** An object or a list that a script stored, for a later script to read. */
export class ScriptObject {
  constructor(
    public readonly json: string,
    private readonly text: string,
  ) {}

  public toString(): string {
    return this.text;
  }
}

/** The value of a flow variable; null if it is unset. */
export type Value = string | number | boolean | ScriptObject | null;

const CURRENT = new State<{ run?: Run }>('request', () => ({}));

/** One request's passage through Apigee, from the request flow to the end of the response flow. */
export class Run {
  public static of(exchange: Exchange): Run {
    return CURRENT.of(exchange).run!;
  }

  public direction: Direction = 'request';
  /** The request as Apigee knows it: the load balancer's later edits do not show in the response flow. */
  public request: HttpRequest;
  /** Who the key check found the caller to be. */
  public caller?: { readonly key: string; readonly app: string; readonly product: string };
  /** The quota of the operation that the key opened. */
  public quota?: readonly Step[];
  /** The time spent on callouts in this direction. All else is instant. */
  public waitedMs = 0;
  /** False once the load balancer has given up on Apigee. */
  public isAlive = true;
  /** The ResponseCache that answered, as `Kind/namespace/name`. */
  public cacheHit?: string;
  /** `context.session` of scripts, as JSON. */
  public session = '{}';

  private storedValues?: Map<string, Value>;
  private storedMessages?: Map<string, Message>;

  constructor(
    public readonly exchange: Exchange,
    /** The parts of the messages that Apigee is shown. */
    public readonly events: ReadonlySet<ExtensionEvent>,
  ) {
    this.request = exchange.request;
  }

  /** The variables that policies have set. */
  public get values(): Map<string, Value> {
    return (this.storedValues ??= new Map());
  }

  /** The requests and responses of callouts, by variable. */
  public get messages(): Map<string, Message> {
    return (this.storedMessages ??= new Map());
  }

  public get response(): HttpResponse | undefined {
    return this.direction === 'response' ? this.exchange.response : undefined;
  }

  /** Makes this the run that the steps of a template work on. */
  public enter(direction: Direction): void {
    this.direction = direction;
    this.waitedMs = 0;
    CURRENT.of(this.exchange).run = this;
  }

  /** Whether a variable of this name holds a whole message. */
  public hasMessage(name: string): boolean {
    return OWN_MESSAGES.includes(name) || Boolean(this.storedMessages?.has(name));
  }

  public seesBodyOf(direction: Direction): boolean {
    return this.events.has(bodyEvent(direction));
  }
}

export function bodyEvent(direction: Direction): ExtensionEvent {
  return direction === 'request' ? 'REQUEST_BODY' : 'RESPONSE_BODY';
}

export function headersEvent(direction: Direction): ExtensionEvent {
  return direction === 'request' ? 'REQUEST_HEADERS' : 'RESPONSE_HEADERS';
}

export function bodyNotSent(direction: Direction): string {
  return `a policy uses the ${direction} body, which Apigee is not shown without ${bodyEvent(direction)}`;
}

const MAX_ANSWER_BYTES = 128 * 1024;

/** For a body that Apigee hands to the load balancer. */
export function checkAnswerSize(run: Run, body: string): void {
  if (Buffer.byteLength(body) > MAX_ANSWER_BYTES) run.exchange.cannotModel('an answer from Apigee of more than 128 kB');
}
