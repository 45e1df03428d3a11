import { protects } from '../../../manifests/annotation-names';
import { coversHost, HostIndex } from '../../../proxy/host-index';
import { literalStart } from '../../../proxy/pattern';
import { ANY_HOST } from '../../../proxy/route';
import { Annotations } from './annotations';
import { listOf, takesOnlyHttp } from './conditions';
import { redirectOf } from './filters/redirects';
import { Host, Hosts } from './hosts';
import { statedClass } from './instances';
import { hostsOf, Rule, specOf } from './rules';

const SENT_IN_PREFLIGHTS = /^header (:|origin |access-control-request-)/;

/** Reports the traps that show only when all the Ingresses of a host are seen together. */
export function checkHosts(hosts: Hosts, ingresses: readonly Annotations[]): void {
  const index = new HostIndex([...hosts.byName].map(([name, host]) => [name, { host, rules: rulesOn(host) }]));
  for (const host of hosts.byName.values()) {
    const rules = rulesOn(host);
    const needsClientCertificate = hosts.tls.supplierOf(host.name)?.isOn('auth-tls-secret') ?? false;
    checkShadows(rules);
    checkPreflights(rules);
    if (host.certificate) checkChallenges(host, rules);
    new Set(rules.map(({ annotations }) => annotations)).forEach((each) =>
      checkRedirect(host, each, needsClientCertificate),
    );

    const root = rules.find((rule) => isPlainPrefix(rule) && rule.path === '/');
    const wider =
      root &&
      index.covering(host.name).find((each) => each.host !== host && each.rules.some(({ path }) => path !== '/'));
    if (wider) {
      const message = `the paths of ${wider.host.name} are taken not to be served on ${host.name}`;
      root.annotations.report('apig-root-hides-wider-host', root.place, message);
    }
  }
  for (const annotations of ingresses.filter((each) => !each.bool('canary'))) {
    checkTlsHosts(annotations, hosts);
    checkDefaultBackend(annotations, hosts);
  }
}

function rulesOn({ bases }: Host): Rule[] {
  return [...bases.values()].map(({ rule }) => rule);
}

function isPlainPrefix({ kind, conditions }: Rule): boolean {
  return kind === 'prefix' && listOf(conditions).length === 0;
}

function checkShadows(rules: readonly Rule[]): void {
  const prefixes = new Map(rules.filter(isPlainPrefix).map((rule) => [rule.path, rule]));
  for (const rule of rules.filter(({ pattern }) => pattern)) {
    const start = literalStart(rule.path);
    const endsSegment = /^\(\/(\|\$\)|\.\*\)\?\$)/.test(rule.path.slice(start.length));
    const ends = [...(endsSegment ? `${start}/` : start).matchAll(/(?<=.)\//g)];
    const winner = ends.map(({ index }) => prefixes.get(start.slice(0, index))).find(Boolean);
    if (winner) {
      const message = `a request such as ${start} goes to prefix ${winner.path} of ${winner.place.object}`;
      rule.annotations.report('apig-shadowed-pattern', rule.place, message);
    }
  }
}

function checkPreflights(rules: readonly Rule[]): void {
  const withCors = rules.filter(({ annotations }) => annotations.bool('enable-cors'));
  const takesPreflights = ({ conditions: { methods, headers } }: Rule) =>
    headers.every(({ description }) => SENT_IN_PREFLIGHTS.test(description)) &&
    (methods.length === 0 || methods.includes('OPTIONS'));
  const answered = new Set(withCors.filter(takesPreflights).map(({ path }) => path));
  for (const { annotations, path } of withCors.filter((rule) => !answered.has(rule.path))) {
    annotations.report(
      'apig-cors-preflight',
      'enable-cors',
      `no rule with CORS takes a bare OPTIONS request for ${path}`,
    );
  }
}

/** The challenge comes before the redirect, unless another rule takes the plain HTTP. */
function checkChallenges(host: Host, rules: readonly Rule[]): void {
  const redirecting = rules.filter(({ annotations }) => annotations.once(redirectOf)?.httpOnly);
  const early = redirecting.filter(
    ({ annotations, conditions }) => takesOnlyHttp(conditions) && !annotations.isOn('auth-type'),
  );
  const covered = new Set(early.flatMap(({ path }) => (path === '/(.*)' ? [path, '/'] : [path])));
  for (const { annotations, path } of redirecting) {
    if (!annotations.isOn('auth-type') || covered.has(path)) continue;
    annotations.report('apig-password-over-http', 'auth-type', `http://${host.name} answers 401, and not 308`);
  }
}

function checkRedirect(host: Host, annotations: Annotations, needsClientCertificate: boolean): void {
  const redirect = annotations.once(redirectOf);
  if (redirect?.httpOnly && !host.certificate) {
    annotations.report('apig-redirect-without-tls', redirect.filter.name, `${host.name} has no certificate`);
  }
  if (redirect || !host.certificate || annotations.given('ssl-redirect') === false) return;
  const className = statedClass(annotations.ingress) || 'nginx';
  if (needsClientCertificate) {
    annotations.report('apig-http-open', 'auth-tls-secret', `port 80 of ${host.name} asks for no client certificate`);
  } else if (className.includes('nginx') || annotations.cluster.options.ingressClasses?.includes(className)) {
    const place = annotations.ingress.at('spec', 'tls');
    annotations.report(
      'apig-http-open',
      place,
      `ingress-nginx redirects ${host.name} to HTTPS unasked, and APIG does not`,
    );
  }
}

function checkTlsHosts(annotations: Annotations, hosts: Hosts): void {
  const { tls } = specOf(annotations);
  if (tls.length === 0) return;
  const ruleHosts = new Set(hostsOf(annotations));
  const bare = [...ruleHosts].filter((name) => !hosts.byName.get(name)?.certificate);
  tls.forEach((entry, index) => {
    const place = annotations.ingress.at('spec', 'tls', index);
    for (const name of entry.hosts.length > 0 ? entry.hosts : [ANY_HOST]) {
      const missed = bare.find((host) => coversHost(name, host));
      if (missed) {
        const cause = entry.secretName ? `${name} is not the same text as ${missed}` : 'the entry has no secretName';
        annotations.report('apig-no-https', place, `${missed} gets no HTTPS, since ${cause}`);
      } else if (!ruleHosts.has(name) && !hosts.byName.get(name)?.certificate) {
        annotations.report(
          'apig-unused-setting',
          place,
          `${name} gets no certificate, since no rule of this Ingress has that host`,
        );
      }
    }
  });
}

function checkDefaultBackend(annotations: Annotations, hosts: Hosts): void {
  if (hosts.byName.get(ANY_HOST)?.defaultBackend === undefined || !specOf(annotations).defaultBackend) return;
  const place = annotations.ingress.at('spec', 'defaultBackend');
  const guards = Object.keys(annotations.select(({ scope }, name) => scope === 'ingress' && protects(name)));
  if (guards.length > 0) {
    annotations.report('apig-lost-protection', place, `spec.defaultBackend is served without ${guards.join(', ')}`);
  } else {
    annotations.report('apig-default-backend', place, 'spec.defaultBackend is taken to answer for every host');
  }
}
