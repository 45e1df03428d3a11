import { createContext, Script } from 'node:vm';
import { lazy } from './lazy';

const DEADLINE_MS = 500;

const runner = lazy(() => ({ script: new Script('work()'), context: createContext({}) }));

/** Where work that cannot be finished is recorded. An Exchange is one. */
export interface Doubts {
  cannotModel(what: string): void;
}

/** Runs work whose cost a user's input decides. Undefined if it runs out of time or of stack. */
export function withinDeadline<T>(work: () => T): { value: T } | undefined {
  const { script, context } = runner();
  context.work = work;
  try {
    return { value: script.runInContext(context, { timeout: DEADLINE_MS }) as T };
  } catch (error) {
    if (error instanceof RangeError || (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return;
    throw error;
  }
}
