/** Requests at the boundaries of an application's hosts, paths and conditions. */
import fc from 'fast-check';
import { SimulatedRequest } from '../../src';
import { Application, Condition, LIMIT_HEADER, OFFICE } from './application';
import { keyOf, USER } from './build';
import { Visit } from './promise';

const OTHER_HOSTS = ['shop.example.com', 'eu.shop.example.com', 'example.com', 'example.org'];

function pathsAround(path: string): string[] {
  const bare = path.replace(/\/$/, '');
  const lookalike = path.replace(/[.+]/g, 'x');
  return [path, path, `${bare}/`, `${bare}/deep${bare}/x`, `${path}x`, path.replace('api', 'API'), lookalike];
}

function nearMisses(condition: Condition): Condition[] {
  const { value } = condition;
  const values =
    condition.on === 'method' ? [value] : [value, `${value}x`, `x${value}`, value.replace('.', 'x'), 'always'];
  return values.map((each) => ({ ...condition, value: each }));
}

export function visitsTo({ routes, product, secureHost }: Application, each: number): Visit[] {
  const operations = (product?.tiers ?? []).flatMap((tier) => tier.operations);
  const aims = [...routes, ...operations.map(({ path }) => ({ hosts: product!.hosts, path, matches: [] }))];
  const conditions: Condition[] = [
    ...routes.flatMap(({ matches, canary }) => [...matches, ...(canary?.overrides ?? [])]).flatMap(nearMisses),
    { on: 'method', name: 'method', value: 'POST' },
    { on: 'header', name: LIMIT_HEADER, value: 'acme' },
  ];
  const keys = product
    ? [undefined, 'wrong', ...product.tiers.flatMap((_, tier) => [keyOf(tier), keyOf(tier)])]
    : [undefined];

  const visitsNear = ({ hosts, path, matches }: (typeof aims)[number]) => {
    const listed = hosts.flatMap((host) => [host.replace('*', 'a'), host.replace('*', 'a.b')]);
    return fc.record({
      host: fc.oneof(
        { arbitrary: fc.constantFrom(...listed), weight: 3 },
        { arbitrary: fc.constantFrom(...OTHER_HOSTS), weight: 1 },
      ),
      path: fc.constantFrom(...pathsAround(path.value)),
      sends: fc
        .tuple(fc.constantFrom(matches, matches, []), fc.array(fc.constantFrom(...conditions), { maxLength: 3 }))
        .map((lists) =>
          lists.flat().filter((one, index, all) => all.findIndex(({ name }) => name === one.name) === index),
        ),
      clientIp: fc.constantFrom(OFFICE.inside, OFFICE.outside),
      password: fc.constantFrom<Visit['password']>('right', 'right', 'wrong', undefined),
      key: fc.constantFrom(...keys),
      secure: fc.constantFrom(true, true, false),
    });
  };

  const visits = fc.sample(fc.oneof(...aims.map(visitsNear)), { seed: 1, numRuns: each * aims.length, unbiased: true });
  return visits.map((visit) => ({
    ...visit,
    secure: visit.secure && visit.host === secureHost,
    sends: visit.sends.some(({ on }) => on === 'method')
      ? visit.sends
      : [...visit.sends, { on: 'method', name: 'method', value: 'GET' }],
  }));
}

export function queryOf({ sends }: Visit): string {
  const pairs = sends.filter(({ on }) => on === 'query').map(({ name, value }) => `${name}=${value}`);
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

export function requestOf(visit: Visit): SimulatedRequest {
  const { secure, host, path, sends, clientIp, password, key } = visit;
  const sent = (on: string) => sends.filter((each) => each.on === on);
  const headers = Object.fromEntries(sent('header').map(({ name, value }) => [name, value]));
  for (const { name, value } of sent('cookie')) headers.cookie = `theme=dark; ${name}=${value}`;
  if (password)
    headers.authorization = `Basic ${btoa(`${USER.username}:${password === 'right' ? USER.password : 'guess'}`)}`;
  if (key) headers['x-api-key'] = key;
  const url = `${secure ? 'https' : 'http'}://${host}${path}${queryOf(visit)}`;
  return { url, method: sent('method')[0].value, headers, clientIp };
}
