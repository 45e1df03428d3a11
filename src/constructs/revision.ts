import { IConstruct } from 'constructs';

const revisions = new WeakMap<IConstruct, number>();

/** Grows whenever an app's intent, or one of the objects that we emit for it, changes. */
export function revisionOf(scope: IConstruct): number {
  return revisions.get(scope.node.root) ?? 0;
}

export function markChanged(scope: IConstruct): void {
  revisions.set(scope.node.root, revisionOf(scope) + 1);
}

/** Remembers a result until the app changes. cdk8s validates once for each chart, so this keeps synth linear. */
export function untilChanged<T>(scope: IConstruct, make: () => T): () => T {
  let made: { revision: number; value: T } | undefined;
  return () => {
    const revision = revisionOf(scope);
    if (made?.revision !== revision) made = { revision, value: make() };
    return made.value;
  };
}
