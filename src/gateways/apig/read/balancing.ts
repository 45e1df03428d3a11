import { AT_RANDOM, byHash, roundRobin } from '../../../proxy/balancers';
import { cookie, header, queryParameter, Subject } from '../../../proxy/conditions';
import { Filter } from '../../../proxy/filter';
import { State } from '../../../proxy/state';
import { Balancer } from '../../../proxy/upstream';
import { Annotations } from './annotations';
import { Settings } from './scopes';

/** How one pool's pods are picked. */
export interface Balancing {
  readonly balancer: Balancer;
  /** Hands out the affinity cookie. */
  readonly filter?: Filter;
}

const AFFINITY = ['affinity', 'session-cookie-name', 'session-cookie-path'];
const NEEDS_AFFINITY = ['session-cookie-max-age', 'session-cookie-expires'];

function affinityAnnotation(annotations: Annotations): string | undefined {
  return AFFINITY.find((name) => annotations.isOn(name));
}

/** The Service-scoped annotations of an Ingress that the controller takes notice of. */
export function serviceSettings(annotations: Annotations): Settings {
  const isPlainHttp = annotations.text('backend-protocol') === 'HTTP';
  const hasAffinity = affinityAnnotation(annotations) !== undefined;
  const outranked = [...(hasAffinity ? ['upstream-hash-by'] : []), 'load-balance', 'warmup'];
  for (const name of hasAffinity || annotations.isOn('upstream-hash-by') ? outranked : []) {
    if (annotations.isOn(name))
      annotations.report('apig-unused-setting', name, `${name} is outranked by affinity or hashing`);
  }
  return annotations.select(({ scope, group }, name) => {
    if (group === 'backend-tls' || name === 'backend-protocol') return !isPlainHttp;
    return scope === 'service' && name !== 'affinity-mode' && (hasAffinity || !NEEDS_AFFINITY.includes(name));
  });
}

/** Cookie affinity outranks hashing, which outranks `load-balance`. */
export function balancingOf(annotations: Annotations | undefined): Balancing {
  if (!annotations) return { balancer: roundRobin() };
  if (affinityAnnotation(annotations)) return cookieAffinity(annotations);

  const variable = annotations.text('upstream-hash-by');
  if (variable !== undefined) {
    const subject = hashSubject(variable);
    if (subject) return { balancer: byHash(subject.description, subject.read) };
    const message = `${variable} gives round robin: use $remote_addr, $host, $request_uri, $http_X or $arg_X alone`;
    annotations.report('apig-unreadable-value', 'upstream-hash-by', message);
    return { balancer: roundRobin() };
  }
  // Among idle pods, least_conn picks at random too.
  const name = annotations.text('load-balance');
  if (name === 'least_conn') return { balancer: { ...AT_RANDOM, name: 'least connections' } };
  return { balancer: name === 'random' ? AT_RANDOM : roundRobin() };
}

function hashSubject(variable: string): Omit<Subject, 'probe'> | undefined {
  if (variable === '$remote_addr') return { description: 'the client address', read: ({ clientIp }) => clientIp };
  if (variable === '$request_uri') return { description: 'the path and query', read: ({ request }) => request.target };
  if (variable === '$host') return header('host');
  const [, source, name] = /^\$(http|arg)_(.+)$/.exec(variable) ?? [];
  if (!source) return undefined;
  return source === 'http' ? header(name) : queryParameter(name);
}

function cookieAffinity(annotations: Annotations): Balancing {
  const name = annotations.text('session-cookie-name')!;
  const maxAge = annotations.int('session-cookie-max-age') ?? annotations.int('session-cookie-expires') ?? 0;
  const lifetime = maxAge > 0 ? `; Max-Age=${maxAge}` : '';
  const attributes = `${lifetime}; Path=${annotations.text('session-cookie-path')}; HttpOnly`;
  const sent = cookie(name);
  const issued = new State('request', ({ runtime }) => ({ value: runtime.random.text(16) }));
  return {
    balancer: byHash(
      sent.description,
      (exchange) => sent.read(exchange)?.replace(/^"(.*)"$/, '$1') || issued.of(exchange).value,
    ),
    filter: {
      name: 'affinity',
      role: 'other',
      origin: annotations.at(affinityAnnotation(annotations)!),
      settings: { name, attributes },
      respond(exchange, { headers, fromBackend }) {
        if (fromBackend && !sent.read(exchange))
          headers.add('set-cookie', `${name}="${issued.of(exchange).value}"${attributes}`);
      },
      probes: () => [sent.probe('0123456789abcdef')],
    },
  };
}
