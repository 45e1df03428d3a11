import { readFileSync } from 'node:fs';
import { Context, createContext, runInContext, Script } from 'node:vm';
import type { QuickJSContext } from 'quickjs-emscripten-core';
import { lazy } from '../../../../../proxy/lazy';

const PAGES_PER_MB = 16;
const INITIAL_PAGES = 256;
/** This build of QuickJS lays its memory out as static data, a stack of this size, and the heap. */
const STACK_BYTES = 5 * 2 ** 20;
/** Larger than any gap in a new heap, so a block of this size is cut from the heap's end. */
const LARGE_BLOCK_BYTES = 2 ** 20;
export const MAX_MEMORY_MB = 64;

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

interface EmscriptenModule {
  readonly HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
}

/** One instance of QuickJS, with one context. */
export class Engine {
  public readonly context: QuickJSContext;
  private readonly module: EmscriptenModule;
  private readonly heapStart: number;

  constructor() {
    const core: typeof import('quickjs-emscripten-core') = require('quickjs-emscripten-core');
    const { QuickJSFFI } = require('@jitl/quickjs-wasmfile-release-sync/ffi');
    runInContext(INSTANTIATE, Object.assign(realm(), { clock: () => 0 }));
    const module = Object.assign(realm().instance, { type: 'sync' });
    this.module = module;
    this.heapStart = this.heapEnd();
    this.context = new core.QuickJSWASMModule(module, new QuickJSFFI(module)).newContext();
  }

  /**
   * Returns what puts the engine's whole memory back as it is now, whatever a script has done since. That takes a
   * hundredth of the time of a new context. Handles that are made in between are gone with it, and need no disposal.
   */
  public snapshot(): () => void {
    const heapEnd = this.heapEnd();
    const staticData = this.module.HEAPU8.slice(0, this.heapStart - STACK_BYTES);
    const heap = this.module.HEAPU8.slice(STACK_BYTES, heapEnd);
    return () => {
      this.module.HEAPU8.set(staticData);
      this.module.HEAPU8.set(heap, STACK_BYTES);
    };
  }

  /** Gives `timeout` or `overflow` if the work had to be cut short from outside. The engine is then unusable. */
  public run<T>(task: () => T, clock: () => number, timeout: number): T | 'timeout' | 'overflow' {
    const context: Context = Object.assign(realm(), { clock, work: task });
    try {
      return work().runInContext(context, { timeout });
    } catch (error) {
      const { code, name } = error as NodeJS.ErrnoException;
      if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'timeout';
      if (name === 'RangeError' || name === 'RuntimeError') return 'overflow';
      throw error;
    } finally {
      context.work = undefined;
    }
  }

  private heapEnd(): number {
    const address = this.module._malloc(LARGE_BLOCK_BYTES);
    this.module._free(address);
    return address;
  }
}
