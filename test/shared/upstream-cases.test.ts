import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { Simulator } from '../../src';
import { ROOT } from '../support/paths';

const CASES = join(ROOT, '..', 'shared', 'conformance', 'cases');

/** For each gateway, the feature of docs/fidelity.md that a case counts for: the first that matches its name. */
const FEATURES: Record<string, Record<string, RegExp>> = {
  apig: {
    canaries: /canary/,
    cors: /cors/,
    redirects: /redirect|app-root/,
    tls: /encryption|https/,
    limits: /limit/,
    mirroring: /mirror/,
    'header-control': /header-control/,
    rewrites: /rewrite/,
    timeouts: /timeout/,
    'ip-lists': /whitelist/,
    balancing: /balancing/,
    'undocumented-annotations': /match-(?!path)|ignore-case|full-path-regex/,
    routing: /path|host|domain|namespace|default-backend|ingress-class/,
  },
  apisix: {
    'ingress-annotations': /^annotation-/,
    'consumer-kinds': /^(apisix)?consumer-/,
    'plugin-pipeline': /^((apisix)?pluginconfig|globalrule)-/,
    policies: /^\w+policy-/,
    wiring: /^(class|gatewayproxy)-/,
    'gateway-api': /^(gateway|(http|tcp|tls|udp)route)-/,
    ingress: /^ingress-/,
    'apisix-route': /^route-/,
    streams: /^stream-/,
    tls: /^tls-/,
    'apisix-upstream': /^upstream-/,
  },
  'gateway-api': {
    grpc: /^grpcroute-/,
    streams: /^(tcp|tls|udp)route-/,
    'listener-sets': /^listenerset-/,
    tls: /tls|https|certificate/,
    redirects: /redirect/,
    rewrites: /rewrite/,
    mirrors: /mirror/,
    headers: /header-modifier/,
    cors: /cors/,
    'timeouts-and-retries': /timeout|retry/,
    listeners: /listener/,
    backends: /backend|weight|service-types|reference-grant/,
    attachment: /namespace|multiple-gateways|hostname-intersection/,
    matching: /match|named-rule/,
  },
};

// After a change to the cases: run this with --update, then `npx projen pages`.
test('the cases from upstream test suites pass, and docs/fidelity.md is built from their counts', async () => {
  const counts: Record<string, Record<string, number>> = {};
  for (const file of globSync('*/*.json', { cwd: CASES, absolute: true }).sort()) {
    const { gateway, source } = JSON.parse(readFileSync(file, 'utf8'));
    if (source.basis !== 'upstream-test') continue;
    Simulator.verifyScenario(file);
    const feature = Object.entries(FEATURES[gateway]).find(([, names]) => names.test(basename(file)))?.[0];
    expect.assert(feature, `${file} counts for no feature`);
    counts[gateway] ??= {};
    counts[gateway][feature] = (counts[gateway][feature] ?? 0) + 1;
  }
  const file = join(ROOT, 'projenrc', 'upstream-cases.json');
  await expect(`${JSON.stringify(counts, undefined, 2)}\n`).toMatchFileSnapshot(file);
});
