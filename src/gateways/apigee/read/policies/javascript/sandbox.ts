import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { Engine, MAX_MEMORY_MB } from './engine';
import { ASK_TIME, PRELUDE } from './object-model';

/*
 * A script's time is counted in steps, not by a clock, so that its outcome is the same on any machine under any load.
 * QuickJS polls after every 10,000 jumps and calls, and 50,000 of those count as a millisecond.
 */
const MS_PER_POLL = 0.2;
const MS_PER_HOST_CALL = 0.005;
/** No extension may take longer, so no higher limit can be reached. */
const MAX_LIMIT_MS = 10_000;
/** Built-ins take no steps, so a script is also stopped when it has had the processor for this long past its limit. */
const GRACE_MS = 100;
const MAX_STACK_BYTES = 256 * 1024;
/** The most text that a script may hand over in all, which bounds what it can make the simulator keep. */
const MAX_HANDED_OVER = 16 * 2 ** 20;

export interface Program {
  readonly source: string;
  readonly file: string;
  readonly timeLimitMs: number;
}

/** All that a script can know or change goes through this: JSON in, JSON back. */
export type Host = (request: string) => string;

export type Outcome = { readonly end: 'done' | 'time' } | { readonly end: 'error'; readonly error: string };

const OUT_OF_TIME: Outcome = { end: 'time' };
const OUT_OF_MEMORY: Outcome = { end: 'error', error: `InternalError: out of memory (${MAX_MEMORY_MB} MB)` };
const OUT_OF_STACK: Outcome = { end: 'error', error: 'InternalError: stack overflow' };

/** Turns whatever was thrown into a text, inside the sandbox, where a hostile `toString` meets the same limits. */
const DESCRIBE = `(function (error, file) {
  var line = new RegExp(':(\\\\d+)').exec(String(error && error.stack).split(file)[1] || '');
  return (String(error) + (line ? ' (' + file + ':' + line[1] + ')' : '')).slice(0, 2000);
})`;

let idle: Sandbox | undefined;

/**
 * Runs a script with the language, Apigee's globals, and nothing that an earlier script left. It may start the script
 * more than once, with a new host each time.
 */
export function runInSandbox(program: Program, newHost: () => Host): Outcome {
  const limitMs = Math.min(program.timeLimitMs, MAX_LIMIT_MS);
  const processorMs = limitMs + GRACE_MS;

  // Node's timeout goes by the wall clock. A script that a busy machine kept waiting is run again, with longer.
  for (let waitMs = 2 * processorMs; ; waitMs *= 2) {
    const sandbox = idle ?? new Sandbox();
    idle = undefined;
    const before = process.cpuUsage();
    const outcome = sandbox.run(program, new Attempt(newHost(), limitMs), waitMs);
    if (outcome === 'overflow') return OUT_OF_STACK;
    if (outcome !== 'timeout') {
      idle = sandbox;
      return outcome;
    }
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 >= processorMs) return OUT_OF_TIME;
  }
}

/** What one run of a script has used. */
class Attempt {
  /** Set once it is over a limit. */
  public stopped?: Outcome;
  private usedMs = 0;
  private handedOver = 0;
  private startAt?: number;

  constructor(
    private readonly host: Host,
    private readonly limitMs: number,
  ) {}

  /** Returns whether the script must stop. */
  public spend(ms: number): boolean {
    this.usedMs += ms;
    if (this.usedMs > this.limitMs) this.stopped ??= OUT_OF_TIME;
    return this.stopped !== undefined;
  }

  public now(): number {
    this.spend(MS_PER_HOST_CALL);
    return (this.startAt ??= Number(this.host(ASK_TIME))) + Math.floor(this.usedMs);
  }

  public ask(request: string): string {
    this.handedOver += request.length;
    if (this.handedOver > MAX_HANDED_OVER) this.stopped ??= OUT_OF_MEMORY;
    // The next poll may be thousands of calls away. No JSON is empty, so this answer throws in the script at once.
    return this.spend(MS_PER_HOST_CALL) ? '' : this.host(request);
  }
}

/** An engine that has run the prelude, and goes back to that point for each script. */
class Sandbox {
  private readonly engine = new Engine();
  private readonly begin: QuickJSHandle;
  private readonly describe: QuickJSHandle;
  private readonly reset: () => void;
  private attempt?: Attempt;

  constructor() {
    const { context } = this.engine;
    context.runtime.setMaxStackSize(MAX_STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.attempt?.spend(MS_PER_POLL));
    const host = context.newFunction('host', (request) =>
      context.newString(this.attempt!.ask(context.getString(request))),
    );
    this.describe = this.evaluate(DESCRIBE, 'host').unwrap();
    this.begin = this.call(this.evaluate(PRELUDE, 'host').unwrap(), host).unwrap();
    this.reset = this.engine.snapshot();
  }

  public run(program: Program, attempt: Attempt, waitMs: number): Outcome | 'timeout' | 'overflow' {
    this.reset();
    this.attempt = attempt;
    const outcome = this.engine.run(
      () => this.outcomeOf(program),
      () => attempt.now(),
      waitMs,
    );
    this.attempt = undefined;
    return typeof outcome === 'string' ? outcome : (attempt.stopped ?? outcome);
  }

  private outcomeOf({ source, file }: Program): Outcome {
    const { context } = this.engine;
    const finish = this.call(this.begin).unwrap();
    const thrown = this.evaluate(source, file).error ?? this.call(finish).error;
    if (!thrown) return { end: 'done' };
    const text = this.call(this.describe, thrown, context.newString(file));
    // With no memory left to make an error of, QuickJS throws null.
    const error = text.error ? 'null' : context.getString(text.value);
    return error === 'null' ? OUT_OF_MEMORY : { end: 'error', error };
  }

  private evaluate(source: string, file: string) {
    return this.engine.context.evalCode(source, file, { type: 'global' });
  }

  private call(callee: QuickJSHandle, ...values: QuickJSHandle[]) {
    const { context } = this.engine;
    return context.callFunction(callee, context.undefined, values);
  }
}
