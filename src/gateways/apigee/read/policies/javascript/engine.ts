import { readFileSync } from 'node:fs';
import { Context, createContext, runInContext, Script } from 'node:vm';
import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { lazy } from '../../../../../proxy/lazy';

const PAGES_PER_MB = 16;
const INITIAL_PAGES = 256;
export const MAX_MEMORY_MB = 128;

/**
 * QuickJS loads through promises, and the simulator is synchronous. So its loader runs in a realm with a microtask
 * queue of its own, which Node drains before `runInContext` returns. The realm has no files, and our clock in UTC.
 */
const PREPARE = `
  var compiled = new WebAssembly.Module(wasm);
  Date.now = () => clock();
  Date.prototype.getTimezoneOffset = () => 0;
`;

// QuickJS's own memory limit misses growing arrays; a maximum on the WebAssembly memory misses nothing.
const INSTANTIATE = `
  QuickJSRaw({
    wasmMemory: new WebAssembly.Memory({ initial: ${INITIAL_PAGES}, maximum: ${MAX_MEMORY_MB * PAGES_PER_MB} }),
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports)),
  }).then((module) => { globalThis.instance = module; });
`;

const realm = lazy((): Context => {
  const quiet = () => undefined;
  const context = createContext(
    {
      wasm: readFileSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
      clock: () => 0,
      // What the loader expects of Node.
      require: quiet,
      __dirname: '',
      process: { argv: [] },
      console: { log: quiet, error: quiet },
      TextDecoder,
    },
    { microtaskMode: 'afterEvaluate' },
  );
  runInContext(PREPARE, context);
  runInContext(readFileSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/emscripten-module'), 'utf8'), context);
  return context;
});

const work = lazy(() => new Script('work()'));

let engine: QuickJSWASMModule | undefined;

function instantiate(): QuickJSWASMModule {
  const core: typeof import('quickjs-emscripten-core') = require('quickjs-emscripten-core');
  const { QuickJSFFI } = require('@jitl/quickjs-wasmfile-release-sync/ffi');
  runInContext(INSTANTIATE, realm());
  const module = Object.assign(realm().instance, { type: 'sync' });
  return new core.QuickJSWASMModule(module, new QuickJSFFI(module));
}

export interface EngineUse<T> {
  /** What scripts take the time to be. */
  clock(): number;
  /** Stops what QuickJS cannot interrupt, such as a built-in that walks an endless array. Loading is not counted. */
  readonly backstopMs: number;
  /** `isSound: false` if it leaves the engine in a state that no other script should meet. */
  work(quickJs: QuickJSWASMModule): { value: T; isSound: boolean };
}

/** Gives `time` or `stack` if the work had to be cut short from outside. */
export function withEngine<T>(use: EngineUse<T>): T | 'time' | 'stack' {
  const quickJs = engine ?? instantiate();
  engine = undefined;
  const context: Context = Object.assign(realm(), { clock: use.clock, work: () => use.work(quickJs) });
  try {
    const { value, isSound } = work().runInContext(context, { timeout: use.backstopMs });
    if (isSound) engine = quickJs;
    return value;
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'time';
    if (name === 'RangeError' || name === 'RuntimeError') return 'stack';
    throw error;
  } finally {
    context.work = undefined;
  }
}
