import { Place } from '../../../manifests/resource';
import { Exchange } from '../../../proxy/exchange';
import { Filter } from '../../../proxy/filter';
import { HttpRequest, Reply, responseOf } from '../../../proxy/messages';
import { Probe } from '../../../proxy/probe';
import { State } from '../../../proxy/state';
import { ExtensionEvent } from '../resources';
import { Template } from './flows/template';
import { Direction, headersEvent, Message, Run } from './run';
import { Security } from './security/security';

/** What the operator deploys in Apigee for one extension policy or backend service. */
export interface ApigeeProxy {
  /** Absent where default security is off. */
  readonly security?: Security;
  readonly template?: Template;
  /** Why what it does to any request is not known. */
  readonly doubt?: string;
}

/** How a load balancer calls Apigee. */
export interface Hookup {
  readonly place: Place;
  readonly events: ReadonlySet<ExtensionEvent>;
  readonly timeoutMs: number;
  readonly failOpen: boolean;
  /** Whether a request goes to Apigee; without it, all do. */
  readonly only?: { readonly settings: unknown; readonly probes: readonly Probe[]; takes(exchange: Exchange): boolean };
}

/** The load balancer's own answer, which is not an Apigee fault. */
const EXTENSION_FAILED: Reply = { status: 500 };
const DOT_SEGMENT = /\/(?:\.|%2e){1,2}(?:\/|$)/i;

/** Apigee as a traffic extension: it is shown each message, and edits it or answers in the backend's place. */
export class Extension implements Filter {
  public readonly name = 'Apigee';
  public readonly role: Filter['role'];
  public readonly origin: Place;
  public readonly settings: unknown;
  public readonly access: Filter['access'];
  public readonly respond: Filter['respond'];
  /** Absent where keys are not checked. */
  public readonly security?: Security;
  /** The run that the response flow goes on with. */
  private readonly runs = new State<{ run?: Run }>('request', () => ({}));

  constructor(
    public readonly proxy: ApigeeProxy,
    public readonly hookup: Hookup,
    private readonly isDown: boolean,
  ) {
    const { place, events, timeoutMs, failOpen, only } = hookup;
    this.role = proxy.doubt ? 'not-modelled' : 'other';
    this.origin = place;
    this.settings = { events: [...events].sort(), timeoutMs, failOpen, only: only?.settings };
    this.security = events.has('REQUEST_HEADERS') ? proxy.security : undefined;
    const hasResponsePart = isDown || proxy.template?.response.isEmpty === false;
    this.access = (exchange) => this.onRequest(exchange, hasResponsePart);
    this.respond = hasResponsePart ? (exchange) => this.onResponse(exchange) : undefined;
  }

  private onRequest(exchange: Exchange, hasResponsePart: boolean): Reply | undefined {
    const { security, proxy: { template, doubt } } = this;
    if (this.hookup.only?.takes(exchange) === false) return undefined;
    if (doubt) exchange.cannotModel(doubt);
    if ((security || template) && DOT_SEGMENT.test(exchange.request.path)) {
      exchange.cannotModel('whether . and .. in a path are resolved before Apigee sees it');
    }

    const run = new Run(exchange, this.hookup.events);
    const reply = this.show(run, 'request', exchange.request, () => security?.run(run) ?? template?.request.run(run));
    if (hasResponsePart && run.isAlive && (!reply || run.cacheHit)) {
      run.request = copyOf(exchange.request);
      this.runs.of(exchange).run = run;
    }
    return reply;
  }

  private onResponse(exchange: Exchange): void {
    const { run } = this.runs.of(exchange);
    const fault = run && this.show(run, 'response', exchange.response!, () => this.proxy.template?.response.run(run));
    if (!fault) return;
    exchange.response = responseOf(fault);
    exchange.response.headers.overlay(exchange.responseHeaders);
  }

  private show(run: Run, direction: Direction, message: Message, flow: () => Reply | undefined): Reply | undefined {
    const { events, timeoutMs, failOpen } = this.hookup;
    if (!events.has(headersEvent(direction))) return undefined;
    if (this.isDown) return this.fail(run, 'Apigee is out of reach');

    const restore = failOpen && this.proxy.template?.waits.length ? keep(message) : undefined;
    run.enter(direction);
    const reply = flow();
    if (run.waitedMs < timeoutMs) return reply;
    restore?.();
    return this.fail(run, `Apigee took longer than ${timeoutMs} ms`);
  }

  private fail(run: Run, why: string): Reply | undefined {
    const { failOpen } = this.hookup;
    run.isAlive = false;
    run.exchange.trace?.note(failOpen ? `${why}, and the message goes on as it was` : why);
    return failOpen ? undefined : EXTENSION_FAILED;
  }
}

function copyOf({ method, path, query, headers, body }: HttpRequest): HttpRequest {
  return new HttpRequest(method, path, query, headers.copy(), body);
}

/** Returns what undoes all later edits of a message. */
function keep(message: Message): () => void {
  const headers = message.headers.copy();
  const fields = { ...message };
  return () => {
    for (const [name] of message.headers.lines()) message.headers.remove(name);
    Object.assign(message, fields).headers.overlay(headers);
  };
}
