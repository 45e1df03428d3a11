import { expect, test } from 'vitest';
import { SECRET, SERVICE } from '../../src/manifests/core-kinds';
import { ObjectStore } from '../../src/manifests/object-store';

function faultsOf(kind, metadata) {
  const store = new ObjectStore([{ content: { apiVersion: 'v1', kind: kind.kind, metadata }, source: {} }]);
  store.all(kind);
  return store.reports.map(({ kind, place }) => `${kind.code} at ${place.path.join('.')}`);
}

test.for(['Web', 'a_b', '-a', 'a.', 'a-.b', 'a..b', 'é', '', 'a'.repeat(254)])(
  'no object may be called "%s"',
  (name) => {
    expect(faultsOf(SECRET, { name })).toEqual(['invalid-object at metadata.name']);
  },
);

test.for(['a.b', 'a'.repeat(64)])('a Secret may be called "%s", but no Service and no namespace', (name) => {
  expect(faultsOf(SECRET, { name })).toEqual([]);
  expect(faultsOf(SERVICE, { name })).toEqual(['invalid-object at metadata.name']);
  expect(faultsOf(SECRET, { name: 'a', namespace: name })).toEqual(['invalid-object at metadata.namespace']);
});
