import { Owned } from '../../../constructs/intent';
import { PlannedObject } from '../../../constructs/planned-object';
import { groupBy } from '../../../proxy/collections';
import { GROUP } from '../../gateway-api/resources/common';
import { MAX_GRANT_ENTRIES, REFERENCE_GRANT } from '../../gateway-api/resources/reference-grant';
import { metadataIn } from './site';

interface Target {
  readonly name: string;
  readonly namespace?: string;
}

/** Lets an owner's objects refer to those of the targets that are in other namespaces, and to nothing else there. */
export function addGrants(owner: Owned, fromKind: string, toKind: string, targets: readonly Target[]): void {
  const from = [{ group: GROUP, kind: fromKind, namespace: owner.namespace }];
  for (const [namespace, sharing] of groupBy(targets, (target) => target.namespace ?? owner.namespace)) {
    if (namespace === owner.namespace) continue;
    const names = [...new Set(sharing.map(({ name }) => name))].sort();
    for (let count = 1; names.length > 0; count++) {
      const to = names.splice(0, MAX_GRANT_ENTRIES).map((name) => ({ group: '', kind: toKind, name }));
      const label = count === 1 ? 'Grant' : `Grant${count}`;
      const metadata = metadataIn(namespace, owner, label.toLowerCase());
      new PlannedObject(owner.scope, `${label}-${namespace}`, REFERENCE_GRANT, metadata, () => ({
        spec: { from, to },
      }));
    }
  }
}
