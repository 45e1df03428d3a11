import { IConstruct } from 'constructs';
import { entryOf } from '../proxy/collections';

const revisions = new WeakMap<IConstruct, { count: number }>();

function counterOf({ node: { root } }: IConstruct): { count: number } {
  return entryOf(revisions, root, () => ({ count: 0 }));
}

/** Grows whenever an app's intent, or one of the objects that we emit for it, changes. */
export function revisionOf(scope: IConstruct): number {
  return counterOf(scope).count;
}

export function markChanged(scope: IConstruct): void {
  counterOf(scope).count++;
}

/** Remembers a result until the app changes. cdk8s validates once for each chart, so this keeps synth linear. */
export function untilChanged<T>(scope: IConstruct, make: () => T): () => T {
  const counter = counterOf(scope);
  let madeAt = -1;
  let value: T;
  return () => {
    if (madeAt !== counter.count) [madeAt, value] = [counter.count, make()];
    return value;
  };
}
