import { entryOf } from '../../../../proxy/collections';
import { basicHeader, parseBasic } from '../../../../proxy/credentials/basic';
import { isPasswordHash, matchesHash, parseHtpasswd, plainPassword } from '../../../../proxy/credentials/htpasswd';
import { Filter } from '../../../../proxy/filter';
import { Probe } from '../../../../proxy/probe';
import { State } from '../../../../proxy/state';
import { Annotations } from '../annotations';
import { textReply } from '../replies';

/** It fails open: without a usable Secret the route has no authentication at all. */
export function basicAuthOf(annotations: Annotations): Filter | undefined {
  const reference = annotations.reference('auth-secret');
  if (!reference || !annotations.isOn('auth-type')) return undefined;
  const origin = annotations.at('auth-secret');
  const key = `${reference.namespace}/${reference.name}`;
  const realm = annotations.text('auth-realm') ?? '';
  const data = annotations.cluster.secret(reference.namespace, reference.name, origin)?.data;
  if (!data) {
    const unknown = annotations.notModelled(
      'auth-secret',
      `the users in Secret ${key} are not known: give them under secrets`,
    );
    return { ...unknown, name: 'basic authentication', role: 'authentication', settings: { realm } };
  }

  const isMap = annotations.text('auth-secret-type') === 'auth-map';
  if (!isMap && !data.has('auth')) {
    annotations.report('apig-lost-protection', origin, `Secret ${key} has no key "auth", so the route is open`);
    return undefined;
  }
  const hashes = isMap ? data : parseHtpasswd(data.get('auth')!);
  for (const [user, hash] of hashes) {
    if (!isPasswordHash(hash) || hash.trim() !== hash) {
      const message = `${user} in Secret ${key} has a bare password or stray white space, and never gets in`;
      annotations.report('apig-unreadable-value', origin, message);
    }
  }

  const challenge = { 'www-authenticate': `Basic realm=${realm}` };
  const denial = (why: string) => textReply(401, `Request denied by Basic Auth check. ${why}`, challenge);
  const [missing, invalid] = ['No Basic Authentication information found.', 'Invalid username and/or password.'].map(
    denial,
  );
  const checked = new State('shared', () => new Map<string, boolean | undefined>());
  return {
    name: 'basic authentication',
    role: 'authentication',
    origin,
    settings: { realm, users: Object.fromEntries(hashes) },
    identify(exchange) {
      const header = exchange.request.headers.first('authorization');
      const sent = parseBasic(header);
      if (sent?.scheme !== 'Basic') return missing;
      const hash = hashes.get(sent.username);
      const isRight =
        hash !== undefined && entryOf(checked.of(exchange), header!, () => matchesHash(sent.password, hash));
      if (isRight === undefined) exchange.cannotModel(`the form of the hash for ${sent.username} in Secret ${key}`);
      if (!isRight) return invalid;
      exchange.consumer = sent.username;
      return undefined;
    },
    probes: () => probesOf(hashes),
  };
}

function probesOf(hashes: ReadonlyMap<string, string>): Probe[] {
  const real = [...hashes].flatMap(([user, hash]) => {
    const password = plainPassword(hash);
    return password === undefined
      ? []
      : [{ headers: { authorization: basicHeader(user, password) }, credentialOf: user }];
  });
  return [{ headers: { authorization: basicHeader('nobody', 'wrong') } }, ...real];
}
