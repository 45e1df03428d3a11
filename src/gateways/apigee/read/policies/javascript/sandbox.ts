import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { MAX_MEMORY_MB, withEngine } from './engine';

/*
 * A script's time is counted in steps, not by a clock, so that its outcome is the same on any machine under any load.
 * QuickJS polls after every 10,000 jumps and calls, and 50,000 of those count as a millisecond.
 */
const MS_PER_POLL = 0.2;
const MS_PER_HOST_CALL = 0.005;
/** No extension may take longer, so no higher limit can be reached. */
const MAX_LIMIT_MS = 10_000;
/** Built-ins take no steps. This is far more real time than a script within its limit needs for them. */
const BACKSTOP_MS = 4000;
const MAX_STACK_BYTES = 256 * 1024;
/** The most text that a script may hand over in all, which bounds what it can make the simulator keep. */
const MAX_HANDED_OVER = 64 * 2 ** 20;

export interface Job {
  /** A function expression. It is called with the host function, before the script, and returns one to call after. */
  readonly prelude: string;
  readonly source: string;
  readonly file: string;
  readonly timeLimitMs: number;
  readonly startAt: number;
  /** The script's only way out: JSON in, JSON back. */
  host(request: string): string;
}

export type Outcome = { readonly end: 'done' | 'time' } | { readonly end: 'error'; readonly error: string };

const OUT_OF_MEMORY: Outcome = { end: 'error', error: `InternalError: out of memory (${MAX_MEMORY_MB} MB)` };

/** Turns whatever was thrown into a text, inside the sandbox, where a hostile `toString` meets the same limits. */
const DESCRIBE = `(function (error, file) {
  var line = new RegExp(':(\\\\d+)').exec(String(error && error.stack).split(file)[1] || '');
  return (String(error) + (line ? ' (' + file + ':' + line[1] + ')' : '')).slice(0, 2000);
})`;

/** Runs a script in a fresh QuickJS runtime, which has the language and nothing else. */
export function runScript(job: Job): Outcome {
  const limitMs = Math.min(job.timeLimitMs, MAX_LIMIT_MS);
  let usedMs = 0;
  let handedOver = 0;
  let stopped: Outcome | undefined;
  const spend = (ms: number) => {
    usedMs += ms;
    if (usedMs > limitMs) stopped ??= { end: 'time' };
  };

  const outcome = withEngine<Outcome>({
    backstopMs: BACKSTOP_MS + limitMs,
    clock() {
      spend(MS_PER_HOST_CALL);
      return job.startAt + Math.floor(usedMs);
    },
    work(quickJs) {
      const context = quickJs.newContext();
      context.runtime.setMaxStackSize(MAX_STACK_BYTES);
      let polls = 0;
      context.runtime.setInterruptHandler(() => {
        // The first poll comes at once, before any work is done.
        if (polls++ > 0) spend(MS_PER_POLL);
        return stopped !== undefined;
      });
      const ended = evaluate(context, job, (request) => {
        spend(MS_PER_HOST_CALL);
        if ((handedOver += request.length) > MAX_HANDED_OVER) stopped ??= OUT_OF_MEMORY;
        return stopped ? 'null' : job.host(request);
      });
      const isSound =
        !stopped && ended !== OUT_OF_MEMORY && !(ended.end === 'error' && /^InternalError/.test(ended.error));
      if (isSound) context.dispose();
      return { value: stopped ?? ended, isSound };
    },
  });
  if (outcome === 'time') return { end: 'time' };
  return outcome === 'stack' ? { end: 'error', error: 'InternalError: stack overflow' } : outcome;
}

function evaluate(context: QuickJSContext, job: Job, host: (request: string) => string): Outcome {
  const handles: QuickJSHandle[] = [];
  const keep = (handle: QuickJSHandle) => (handles.push(handle), handle);
  const call = (callee: QuickJSHandle, ...values: QuickJSHandle[]) =>
    context.callFunction(callee, context.undefined, values);

  const bridge = keep(context.newFunction('host', (request) => context.newString(host(context.getString(request)))));
  const describe = keep(context.evalCode(DESCRIBE, 'host', { type: 'global' }).unwrap());
  const file = keep(context.newString(job.file));
  let result = call(keep(context.evalCode(job.prelude, 'host', { type: 'global' }).unwrap()), bridge);
  if (!result.error) {
    const finish = keep(result.value);
    result = context.evalCode(job.source, job.file, { type: 'global' });
    if (!result.error) result = (keep(result.value), call(finish));
  }

  let outcome: Outcome = { end: 'done' };
  const last = keep(result.error ?? result.value);
  if (result.error) {
    const text = call(describe, last, file);
    keep(text.error ?? text.value);
    // With no memory left to make an error of, QuickJS throws null.
    const error = text.error ? 'null' : context.getString(text.value);
    outcome = error === 'null' ? OUT_OF_MEMORY : { end: 'error', error };
  }
  handles.forEach((handle) => handle.dispose());
  return outcome;
}
