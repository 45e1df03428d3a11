/** The same edits to constructs, compared on each gateway that can express them and between those gateways. */
import { createHash } from 'node:crypto';
import { Chart, Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { describe, expect, it } from 'vitest';
import * as lib from '../../../src';
import { Backend, Diff, DiffSide, PathMatch, Rate } from '../../../src';
import { chartWith, Vendor, VENDORS } from '../../support/gateways';

/** `version` is 0 for the old manifests and 1 for the new. */
type Build = (chart: Chart, gateway: lib.Gateway, version: number) => unknown;

const hosts = ['shop.test'];
const to = (name: string) => Backend.fromServiceName(name, 80);
const apps = [{ name: 'acme', key: 'secret-of-acme', products: ['free'] }];

function route(propsOf: (version: number, chart: Chart) => Partial<lib.RouteProps>): Build {
  return (chart, gateway, version) => {
    const props = { gateway, hosts, path: PathMatch.prefix('/api'), backend: to('api'), ...propsOf(version, chart) };
    return new lib.Route(chart, 'Api', props);
  };
}

function basic(chart: Chart, password: string) {
  const auth = `ann:{SHA}${createHash('sha1').update(password).digest('base64')}`;
  return lib.Authentication.basic(new Secret(chart, 'Users', { stringData: { username: 'ann', password, auth } }));
}

function product(chart: Chart, gateway: lib.Gateway, perDay: number, consumers: string[], paths = ['/search']) {
  const tier = new lib.ApiProduct(chart, 'Orders', { gateway, hosts, backend: to('api') }).addTier('free', {
    operations: paths.map((path) => ({ path: PathMatch.exact(path) })),
    quota: Rate.perDay(perDay),
    quotaPerOperation: true,
  });
  for (const name of gateway.vendor === 'Apigee' ? [] : consumers) {
    const secret = new Secret(chart, name, { stringData: { key: `secret-of-${name}` } });
    tier.addConsumer(name, { key: { secret, key: 'key' } });
  }
}

function secured(certificateOf: (version: number) => string | undefined): Build {
  return (chart, gateway, version) => {
    const name = certificateOf(version);
    if (name) gateway.addHost(hosts[0], { certificate: Secret.fromSecretName(chart, 'Tls', name) });
    route(() => ({}))(chart, gateway, version);
  };
}

const EDITS: [edit: string, on: Vendor[], build: Build, changes: RegExp[]][] = [
  [
    'a canary goes from 10% to 11%',
    VENDORS,
    (chart, gateway, version) =>
      new lib.CanaryRoute(chart, 'Web', { gateway, hosts, stable: to('v1'), canary: to('v2'), percent: 10 + version }),
    [/^split: .* default\/v2:80 \(10%\), now .* default\/v2:80 \(11%\)$/],
  ],
  [
    'a rate goes from 100 to 101 a minute',
    VENDORS,
    (chart, gateway, version) => {
      const rateLimit = { rate: Rate.perMinute(100 + version), perReplica: gateway.vendor === 'APIG' };
      route(() => ({ rateLimit }))(chart, gateway, version);
    },
    [/^limit: GET http:\/\/shop.test\/api: limit was 100 in 1 min.*, now 101 in 1 min/],
  ],
  [
    'one more request may be in flight',
    ['APIG', 'APISIX'],
    route((version) => ({ concurrencyLimit: { requests: 5 + version } })),
    [/^limit: .* limit was 5 at once.*, now 6 at once/],
  ],
  [
    'a limit goes',
    VENDORS,
    route((version) => (version ? {} : { rateLimit: { rate: Rate.perSecond(5) } })),
    [/^protection-lost: .* limit was 5 in 1 s.*, now none$/],
  ],
  [
    'a limit refuses with another status',
    ['APISIX'],
    route((version) => ({ rateLimit: { rate: Rate.perSecond(5), refusal: { status: version ? 503 : 429 } } })),
    [/^limit: GET http:\/\/shop.test\/api, after 5 like it, was 429, now 503$/],
  ],
  [
    'a password is no longer asked for',
    ['APIG', 'APISIX'],
    route((version, chart) => (version ? {} : { authentication: basic(chart, 'secret-of-ann') })),
    [/^protection-lost: GET http:\/\/shop.test\/api was 401, now 200 from default\/api:80$/],
  ],
  [
    'a password is replaced',
    ['APISIX'],
    route((version, chart) => ({ authentication: basic(chart, `secret-of-ann-${version}`) })),
    [/^no-longer-served: .*<old credential of .*now 401$/, /^newly-served: .*<new credential of .* was 401/],
  ],
  [
    'a consumer goes',
    ['APISIX'],
    (chart, gateway, version) => product(chart, gateway, 100, version ? ['acme'] : ['acme', 'globex']),
    [/^no-longer-served: .* x-api-key: <credential of \S*globex\S*> was 200 from default\/api:80, now 401$/],
  ],
  [
    'a quota grows by one',
    ['APISIX', 'Apigee'],
    (chart, gateway, version) => product(chart, gateway, 100 + version, ['acme']),
    [/^limit: .*acme.*: limit was 100 in 1 d by consumer.*, now 101 in 1 d by consumer/],
  ],
  [
    'an allow list grows',
    ['APIG', 'APISIX'],
    route((version) => ({ ipRule: lib.IpRule.allow(version ? '10.0.0.0/8' : '10.1.0.0/16') })),
    [/^protection-lost: .* from 10.0.255.255 was 403, now 200/],
  ],
  [
    'a certificate comes from another Secret that cannot be seen',
    VENDORS,
    secured((version) => `tls-${version}`),
    [/^unknown-effect: the certificate of shop.test .* was Secret default\/tls-0, now default\/tls-1$/],
  ],
  [
    'a certificate goes',
    VENDORS,
    secured((version) => (version ? undefined : 'tls')),
    [/^protection-lost: GET http:\S+ was 30\d, now 200/, /^no-longer-served: GET https:\S+ was 200 .*, now refused$/],
  ],
  [
    'a prefix is replaced otherwise',
    VENDORS,
    route((version) => ({ replacePrefix: version ? '/v2' : '/' })),
    [/^request: GET http:\/\/shop.test\/api: upstream path was "\/", now "\/v2"$/],
  ],
  [
    'a mirror gets 11% for 10%',
    VENDORS,
    route((version) => ({ mirror: { backend: to('shadow'), percent: 10 + version } })),
    [/^request: .* mirror was default\/shadow \(10%\) .*, now default\/shadow \(11%\)/],
  ],
  [
    'a timeout grows',
    VENDORS,
    route((version) => ({ timeout: Duration.seconds(5 + version) })),
    [/^failure-handling: .*(takes 5 s, was 504 .*, now 200|timeout was 5 s, now 6 s)/],
  ],
  [
    'there is one retry more',
    ['APIG', 'APISIX'],
    route((version) => ({ retries: { count: 3 + version } })),
    [/^failure-handling: .* number of (attempts was 4, now 5|retries was 3, now 4)$/],
  ],
  [
    'a TCP port leads elsewhere',
    ['APISIX'],
    (chart, gateway, version) => new lib.StreamRoute(chart, 'Db', { gateway, port: 5432, backend: to(`db${version}`) }),
    [/^backend: tcp:\S+:5432 was connected to default\/db0:80, now connected to default\/db1:80$/],
  ],
  [
    'a construct is renamed',
    VENDORS,
    (chart, gateway, version) =>
      new lib.RateLimitedService(chart, `Api${version}`, {
        gateway,
        hosts,
        backend: to('api'),
        rate: Rate.perSecond(5),
      }),
    [],
  ],
];

function side(vendor: Vendor, build: Build, version: number): DiffSide {
  const { chart, gateway } = chartWith(vendor);
  build(chart, gateway, version);
  return DiffSide.fromChart(chart, { apps });
}

/** Each gateway with itself and with the next. */
function pairsOf(vendors: Vendor[]): [Vendor, Vendor][] {
  const moves = vendors.map((vendor, index): [Vendor, Vendor] => [vendor, vendors[(index + 1) % vendors.length]]);
  return [...vendors.map((vendor): [Vendor, Vendor] => [vendor, vendor]), ...(vendors.length > 1 ? moves : [])];
}

describe.each(EDITS)('%s', (_, vendors, build, expected) => {
  it.each(pairsOf(vendors))('from %s to %s', (from, onto) => {
    const { changes } = Diff.between(side(from, build, 0), side(onto, build, 1));
    expect(changes.map(({ kind, summary }) => `${kind}: ${summary}`)).toEqual(
      expected.map((each) => expect.stringMatching(each)),
    );
    for (const { kind, request, replay } of changes) {
      expect(Boolean(request ?? replay)).toBe(kind !== 'split' && kind !== 'unknown-effect');
    }
    expect(JSON.stringify(changes)).not.toContain('secret-of');
    Diff.between(side(from, build, 0), side(onto, build, 0)).verifyUnchanged();
  });
});

describe('a quota over several operations', () => {
  const build: Build = (chart, gateway, version) =>
    product(chart, gateway, 100 + version, ['acme'], ['/search', '/orders']);

  it('is one change, although Apigee has a counter for each', () => {
    const { changes } = Diff.between(side('Apigee', build, 0), side('Apigee', build, 1));
    expect(changes).toMatchObject([{ kind: 'limit', routes: { length: 2 } }]);
  });

  it('is counted otherwise after a move to Apigee', () => {
    const { changes } = Diff.between(side('APISIX', build, 0), side('Apigee', build, 0));
    expect(changes).toMatchObject([{ kind: 'limit', replay: { before: { status: 429 }, after: { status: 200 } } }]);
  });
});

describe('between two gateways, a note and no change tells', () => {
  const cors = route(() => ({ cors: { origins: ['https://app.test'] } }));
  const keyed: Build = (chart, gateway) => product(chart, gateway, 100, ['acme']);
  const keyedAndSecured: Build = (chart, gateway, version) => {
    gateway.addHost(hosts[0], { certificate: Secret.fromSecretName(chart, 'Tls', 'tls') });
    keyed(chart, gateway, version);
  };

  it.each<[string, Vendor, Vendor, Build]>([
    ['Default timeout: none on apig, 1 min on apisix.', 'APIG', 'APISIX', route(() => ({}))],
    ['Default retries: 2 on apig, 1 on apigee.', 'APIG', 'Apigee', route(() => ({}))],
    ['ApigConfig//shop is gone', 'APIG', 'Apigee', route(() => ({}))],
    ['apisix also takes a key in the query parameter apikey.', 'APISIX', 'Apigee', keyed],
    ['apigee refuses some plain HTTP requests', 'APISIX', 'Apigee', keyedAndSecured],
    ['apisix itself answers some OPTIONS requests', 'APIG', 'APISIX', cors],
    ['apigee itself answers some OPTIONS requests', 'APIG', 'Apigee', cors],
    ['whether the SSL policy modern admits TLSv1.0', 'APISIX', 'Apigee', secured(() => 'tls')],
  ])('%s', (note, from, onto, build) => {
    const { changes, notes } = Diff.between(side(from, build, 0), side(onto, build, 0));
    expect(changes).toEqual([]);
    expect(notes).toContainEqual(expect.stringContaining(note));
  });
});
