import { expect, test } from 'vitest';
import { ROOT } from '../support/paths';
import { run } from '../support/run';
import { dryRun } from './dry-run';
import { apiServerForSuite } from './fixture';

const server = apiServerForSuite();

function route(spec: object, apiVersion = 'gateway.networking.k8s.io/v1') {
  return { apiVersion, kind: 'HTTPRoute', metadata: { name: 'web', namespace: 'shop' }, spec };
}

const rule = (value: string) => ({ matches: [{ path: { type: 'PathPrefix', value } }] });

test('sound objects are accepted and not stored, and kinds with no public CRD are counted', async () => {
  const result = await dryRun(server(), [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } },
    route({ rules: [rule('/api')] }),
    { apiVersion: 'apim.googleapis.com/v1', kind: 'APIProduct', metadata: { name: 'orders' } },
  ]);
  expect(result).toEqual({ accepted: 2, refusals: [], leftOut: { APIProduct: 1 } });
  const stored = await server().request('GET', '/apis/gateway.networking.k8s.io/v1/httproutes');
  expect(stored.body.items).toEqual([]);
});

test.each([
  ['an unknown field', route({ hostname: 'a.example.com' }), 'unknown field "spec.hostname"'],
  ['a list that is too long', route({ rules: Array(17).fill(rule('/')) }), 'must have at most 16 items'],
  ['a broken CEL rule', route({ rules: [rule('/a//b')] }), "must not contain '//'"],
  ['a version that is not served', route({}, 'gateway.networking.k8s.io/v9'), 'serves no such kind'],
  ['a bad name', { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'Not_A_Name' } }, 'RFC 1123'],
])('%s is refused', async (_, object, reason) => {
  expect(await dryRun(server(), [object])).toMatchObject({ accepted: 0, refusals: [expect.stringContaining(reason)] });
});

test('kubectl reaches the server through its kubeconfig', async () => {
  const crds = await run(ROOT, ['kubectl', '--kubeconfig', server().kubeconfig, '--cache-dir=', 'get', 'crds']);
  expect(crds).toContain('apisixroutes.apisix.apache.org');
});
