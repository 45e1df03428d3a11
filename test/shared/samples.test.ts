import * as fs from 'node:fs';
import * as path from 'node:path';
import { Duration } from 'cdk8s';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { Check, Simulator } from '../../src';
import { loadPaths } from '../../src/manifests/files/load';
import { cli } from '../support/cli';
import { ROOT } from '../support/paths';

/** Manifests from public repositories. Each test says what a user who brings that file must be told. */
const FOLDER = path.join(ROOT, '..', 'shared', 'samples', 'manifests');

const ELSEWHERE = { external: ['Service/*', 'Secret/*'] };
const movedTo = (gateway) => ({ ...ELSEWHERE, gateway, ingressClasses: ['nginx', 'higress', 'public-iks-k8s-nginx'] });
const [APIG, APISIX] = [movedTo('apig'), movedTo('apisix')];

const objectsOf = (file) =>
  loadPaths([file])
    .allDocuments()
    .map(({ content }) => content as any);
/** Each finding as `severity code: message`. */
const said = (file, options = {}, ...more) =>
  Check.fromManifests([fs.readFileSync(file, 'utf8'), ...more], options).findings.map(
    ({ severity, code, message }) => `${severity} ${code}: ${message}`,
  );
const errorsIn = (lines) => lines.filter((line) => line.startsWith('error'));
const simulate = (file, options = {}, ...more) => Simulator.fromManifests([...objectsOf(file), ...more], options);

function expectSaid(lines: string[], ...patterns: RegExp[]) {
  for (const pattern of patterns) expect(lines).toContainEqual(expect.stringMatching(pattern));
}

function gatewayNamed(namespace, name, spec = {}) {
  const listeners = [{ name: 'http', protocol: 'HTTP', port: 80 }];
  const apiVersion = 'gateway.networking.k8s.io/v1';
  const metadata = { namespace, name };
  return { apiVersion, kind: 'Gateway', metadata, spec: { gatewayClassName: 'any', listeners, ...spec } };
}

/** A v1beta1 Ingress with one path, as its owner would upgrade it. */
function upgraded({
  metadata,
  spec: {
    rules: [{ host, http }],
  },
}) {
  const [{ path: prefix, backend }] = http.paths;
  const service = { name: backend.serviceName, port: { number: backend.servicePort } };
  const rules = [{ host, http: { paths: [{ path: prefix, pathType: 'Prefix', backend: { service } }] } }];
  return { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata, spec: { ingressClassName: 'nginx', rules } };
}

function expectTiers(simulator: Simulator) {
  const url = 'http://gateway.example/anything';
  simulator.verifyMany({ url, headers: { apikey: 'john-key' } }, 4, { statuses: [200, 200, 200, 429] });
  simulator.verifyMany({ url }, 2, { statuses: [200, 429] });
  simulator.advance(Duration.seconds(30));
  simulator.verify({ url }, { status: 200, backend: 'httpbin.org' });
}

const SAMPLES: Record<string, (file: string) => void> = {
  'nginx-canary-by-header.yaml': (file) => {
    const simulator = simulate(file, APIG);
    const url = 'http://panoptes-staging.zooniverse.org/';
    const optIn = (value) => ({ url, headers: { 'Canary-Testing-Opt-In': value } });
    simulator.verify(optIn('always'), { backend: 'default/panoptes-staging-canary' });
    for (const request of [{ url }, optIn('yes')]) {
      simulator.verifyMany(request, 200, { backend: 'default/panoptes-staging-app' });
    }
  },
  'nginx-multi-host-tls.yaml': (file) => {
    for (const options of [APIG, APISIX]) expectSaid(said(file, options), /set-real-ip-from/, /body-size/, /HTTPS/);
  },
  'nginx-many-annotations-v1beta1.yaml': (file) => {
    for (const options of [APIG, APISIX]) {
      expectSaid(said(file, options), /removed-api-version: .*v1beta1/, /^error .*configuration-snippet/, /body-size/);
    }
  },
  'nginx-external-auth.yaml': (file) => {
    for (const options of [APIG, APISIX]) expectSaid(said(file, options), /^error .*auth-url/);
  },
  'nginx-client-certs.yaml': (file) => {
    expectSaid(said(file, APIG), /^error .*tls-secret-cacert/, /auth-tls-verify-depth/);
    expectSaid(said(file, APISIX), /^error .*auth-tls-secret/, /auth-tls-verify-depth/);
  },
  'nginx-cookie-affinity.yaml': (file) => {
    const pods = ['a', 'b', 'c'].map((name) => ({ name }));
    const simulator = simulate(file, { ...APIG, backends: { 'default/http-svc': { pods } } });
    const url = 'http://stickyingress-samesite-none.example.com/';
    simulator.verifyMany({ url, cookieJar: 'ann' }, 30, { status: 200, distinctPods: 1 });
    simulator.verifyMany({ url }, 60, { distinctPods: 3 });
    expectSaid(said(file, APIG), /session-cookie-samesite/, /session-cookie-secure/);
  },
  'nginx-regex-rewrite.yaml': (file) => {
    const request = { url: 'http://resource-health.example.com/api/telemetry/x' };
    const backend = 'resource-health/resource-health-telemetry-api';
    simulate(file, APIG).verify(request, { backend, upstream: { path: '/x' } });
  },
  'nginx-canary-v1beta1.yaml': (file) => {
    expectSaid(said(file), /removed-api-version: networking.k8s.io\/v1beta1/);
    const simulator = Simulator.fromManifests(objectsOf(file).map(upgraded), APIG);
    const url = 'http://www.base.com/';
    simulator.verify({ url, headers: { 'x-user-id': '100' } }, { backend: 'default/spring-cloud-a-gray' });
    simulator.verify({ url }, { backend: 'default/spring-cloud-a-base' });
  },
  'nginx-old-prefix-null-labels.yaml': (file) => {
    expectSaid(said(file, APIG), /: ingress.kubernetes.io\/ssl-redirect is inert/);
    expect(errorsIn(said(file, APIG))).toEqual([]);
  },
  'gce-glob-paths.yaml': (file) => {
    expect(said(file)).toEqual(['error no-supported-gateway: no supported gateway serves class "gce"']);
    expect(() => simulate(file)).toThrow('no supported gateway');
  },
  'higress-canary-nacos.yaml': (file) => expectSaid(said(file, APIG), /^error apig-orphan-canary/),
  'higress-multi-destination.yaml': (file) => {
    const { stdout } = cli(['routes', '--ingress-class', 'higress', '--external', 'Service/*', file]);
    expect(stdout).toMatch(/provider\..* 33%, .*provider-gray\..* 33%, default\/bar-service:5678 34%/);
    expect(errorsIn(said(file, APIG))).toEqual([expect.stringContaining('nacos'), expect.stringContaining('nacos')]);
    const split = { 'default/bar-service': 0.34 };
    simulate(file, APIG).verifyMany({ url: 'http://any.example/echo' }, 2000, { split });
  },
  'higress-hash-by.yaml': (file) => expect(said(file, APIG)).toEqual([]),
  'higress-key-auth-wasm.yaml': (file) => {
    expectSaid(said(file, APIG), /not-modelled: .*WasmPlugin/);
    expect(simulate(file, APIG).send({ url: 'http://httpbin.example.com/' }).notModelled.join()).toContain(
      'WasmPlugin',
    );
  },
  'mse-helm-rendered.yaml': (file) => {
    expect(errorsIn(said(file))).toEqual(['error missing-service: there is no Service shop/spring-cloud-a-gray']);
    expect(cli(['routes', '--external', 'Service/*', file]).stdout).toContain('shop/spring-cloud-a-gray');
  },
  'mse-helm-unrendered.yaml.tpl': (file) => {
    expect(cli(['check', file])).toMatchObject({ status: 2, stdout: expect.stringMatching(/helm templ[^]*tpl:1/) });
  },
  'apisix-lua-plugin.yaml': (file) => {
    const { notModelled } = simulate(file, ELSEWHERE).send({ url: 'http://iam.develop.eoepca.org/' });
    expect(notModelled.join()).toContain('serverless-pre-function');
    expectSaid(said(file, ELSEWHERE), /not-modelled/, /ssl-redirect/);
  },
  'apisix-wildcard-tls.yaml': (file) => {
    expectSaid(said(file), /missing-secret: .*iam\/apx-all-tls/);
    expect(said(file, { external: ['Secret/iam/apx-all-tls'] }).join()).not.toContain('missing-secret');
  },
  'apisix-regex-rewrite.yaml': (file) => {
    const name = 'resource-health-route-browser-auth-plugin';
    expectSaid(said(file, ELSEWHERE), new RegExp(`^error .*${name}`));
    const metadata = { name, namespace: 'resource-health' };
    const config = { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixPluginConfig', metadata, spec: { plugins: [] } };
    const before = simulate(path.join(FOLDER, 'nginx-regex-rewrite.yaml'), APIG);
    const after = simulate(file, ELSEWHERE, config);
    const at = (target) => ({ url: `http://resource-health.example.com${target}` });
    after.verify(at('/api/telemetry/x'), { upstream: { path: '/x' } });
    before.verify(at('/about'), { status: 200 });
    after.verify(at('/about'), { status: 404 });
  },
  'apisix-https-upstream.yaml': (file) => {
    const options = { external: ['Service/*'] };
    expect(errorsIn(said(file, options))).toEqual([]);
    simulate(file, options).verify({ url: 'https://workspace-admin.example.com/' }, { status: 200, port: 443 });
  },
  'apisix-consumer-tiers-crd.yaml': (file) => expectTiers(simulate(file)),
  'apisix-consumer-tiers-gateway-api.yaml': (file) => {
    expectSaid(said(file), /^error .*aic\/apisix/);
    expectTiers(simulate(file, {}, ...APISIX_GATEWAY));
  },
  'apisix-gatewayproxy-httproute.yaml': (file) => {
    expectSaid(said(file, ELSEWHERE), /placeholder-left-in/, /star-in-standard-path/);
  },
  'apisix-route-v2alpha1.yaml': (file) => {
    expectSaid(said(file), /removed-api-version: .*v2alpha1.* apisix.apache.org\/v2/);
  },
  'apisix-argo-no-weights.yaml': (file) => {
    expectSaid(said(file, ELSEWHERE), /even-split-by-default/);
    const split = { 'default/rollout-apisix-canary-stable': 0.5, 'default/rollout-apisix-canary-canary': 0.5 };
    simulate(file, ELSEWHERE).verifyMany({ url: 'http://rollouts-demo.apisix.local/' }, 100, { split });
  },
  'apisix-helm-empty-docs.yaml': (file) => {
    const places = loadPaths([file])
      .allDocuments()
      .map(({ content, source }) => [content.kind, source.lineOf([])]);
    expect(places).toEqual([
      ['IngressClass', 19],
      ['GatewayProxy', 84],
    ]);
  },
  'gateway-api-matches.yaml': (file) => {
    const simulator = simulate(file, ELSEWHERE);
    const url = 'http://cafe.example.com/coffee';
    simulator.verify({ url }, { backend: 'default/coffee-v1-svc' });
    simulator.verify({ url, headers: { version: 'v2' } }, { backend: 'default/coffee-v2-svc' });
    simulator.verify({ url: `${url}?queryRegex=query-a` }, { backend: 'default/coffee-v3-svc' });
    simulator.verify({ url: 'http://cafe.example.com/tea', method: 'PUT' }, { status: 404 });
  },
  'gateway-api-https-grant.yaml': (file) => {
    const secure = { url: 'https://cafe.example.com/tea' };
    simulate(file, ELSEWHERE).verify({ url: 'http://cafe.example.com/tea' }, { status: 302 });
    simulate(file, ELSEWHERE).verify(secure, { status: 200 });
    const ungranted = objectsOf(file).filter(({ kind }) => kind !== 'ReferenceGrant');
    Simulator.fromManifests(ungranted, ELSEWHERE).verify(secure, { status: 0 });
  },
  'gateway-api-argo-no-weights.yaml': (file) => {
    expectSaid(said(file), /^error missing-parent/);
    const [{ spec }] = objectsOf(file);
    const split = { 'default/argo-rollouts-stable-service': 0.5, 'default/argo-rollouts-canary-service': 0.5 };
    const simulator = simulate(file, ELSEWHERE, gatewayNamed('default', 'eg'));
    simulator.verifyMany({ url: `http://${spec.hostnames[0]}/` }, 2000, { split });
  },
  'gateway-api-v1alpha1.yaml': (file) => {
    expectSaid(said(file), /removed-api-version: networking.x-k8s.io\/v1alpha1/);
    expect(Check.fromPaths([file]).routeCount).toBe(0);
  },
  'apigee-product-gke-gateway.yaml': (file) => {
    const simulator = simulate(file, { apps: [{ name: 'app', key: 'the-key', products: ['api-product'] }] });
    const url = 'http://api.example.com/get';
    simulator.verify({ url }, { status: 401, noBackend: true });
    simulator.verifyMany({ url, headers: { 'x-api-key': 'the-key' } }, 11, { statusCounts: { 200: 10, 429: 1 } });
  },
  'apigee-backend-service.yaml': (file) => {
    expect(Check.fromPaths([file]).gateways).toEqual(['apigee']);
    expect(said(file)).toEqual([expect.stringContaining('no-routes')]);
    const [, ...withoutService] = objectsOf(file);
    expect(Check.toText(Check.fromManifests(withoutService))).toMatch(/unresolved-ref[^]*ApigeeBackendService/);
  },
  'dump-kubectl-lists.yaml': (file) => {
    const [ingress, ingressClass] = objectsOf(file);
    expect([ingress.kind, ingressClass.kind]).toEqual(['Ingress', 'IngressClass']);
    // The dumped Ingress is older than one that was never applied, whatever their names.
    const rival = JSON.parse(JSON.stringify({ ...ingress, metadata: { name: 'a' } }).replace('"demo"', '"rival"'));
    simulate(file, APIG, rival).verify({ url: 'http://demo.localdev.me/' }, { backend: 'default/demo' });
  },
  'dump-list-broken-backends.yaml': (file) => {
    const { findings } = Check.fromPaths([file], APIG);
    expect(new Set(findings.map(({ object }) => object)).size).toBe(5);
    expectSaid(said(file, APIG), /duplicate-route/, /service.port: is required/, /resource backend/);
  },
  'dump-list-mixed.json': (file) => {
    const asYaml = dump(JSON.parse(fs.readFileSync(file, 'utf8')));
    const contentOf = ({ findings }) => findings.map(({ code, object, message }) => [code, object, message]);
    expect(contentOf(Check.fromPaths([file]))).toEqual(contentOf(Check.fromManifests([asYaml])));
    expect(contentOf(Check.fromPaths([file])).flat()).toContain('Ingress/default/ingress-no-namespace');
  },
  'dump-empty-ingresslist.json': (file) => {
    expect(cli(['check', file])).toMatchObject({ status: 1, stdout: expect.stringContaining('no routes were found') });
  },
  'dump-v1-with-beta-fields.yaml': (file) => expectSaid(said(file), /^error invalid-object: .*backend.serviceName/),
  'dump-httproute-status.yaml': (file) => {
    const gateway = gatewayNamed('default', 'example-gateway');
    expectSaid(said(file, {}, gateway), /missing-service: .*service-does-not-exist/);
    simulate(file, {}, gateway).verify({ url: 'http://any.example/' }, { status: 500, noBackend: true });
  },
  'helm-grpc-ingress.yaml': (file) => {
    expectSaid(said(file, APIG), /: ingress.kubernetes.io\/rewrite-target is inert/);
    const [{ spec }] = objectsOf(file);
    const url = `http://${spec.rules[0].host}/gateway_protocol.Gateway/Topology`;
    simulate(file, APIG).verify({ url }, { upstream: { path: '/gateway_protocol.Gateway/Topology' } });
  },
};

/** A Gateway that APISIX's controller takes: its class, and the GatewayProxy that leads to the Admin API. */
const APISIX_GATEWAY = [
  gatewayNamed('aic', 'apisix', {
    gatewayClassName: 'apisix',
    infrastructure: { parametersRef: { group: 'apisix.apache.org', kind: 'GatewayProxy', name: 'proxy' } },
  }),
  `
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: { name: apisix }
spec: { controllerName: apisix.apache.org/apisix-ingress-controller }
---
apiVersion: apisix.apache.org/v1alpha1
kind: GatewayProxy
metadata: { name: proxy, namespace: aic }
spec:
  provider:
    type: ControlPlane
    controlPlane: { endpoints: ['http://admin.example:9180'], auth: { type: AdminKey, adminKey: { value: admin } } }
`,
];

test.each(Object.keys(SAMPLES))('%s', (name) => SAMPLES[name](path.join(FOLDER, name)));

test('every sample is tested', () => {
  const names = fs.readdirSync(FOLDER).filter((name) => !/\.(md|txt)$/.test(name));
  expect(Object.keys(SAMPLES).sort()).toEqual(names.sort());
});
