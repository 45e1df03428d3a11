import { Refusal } from '../../../../constructs/emitter';
import { RouteIntent } from '../../../../constructs/intent';
import { Consumers } from '../consumers';
import { Installation } from '../installation';
import { RULES_PER_RANK } from '../matching';
import { limitRefusals } from './limits';
import { escapeRefusals, headerNameRefusals, pathRefusals, templateRefusals } from './text';

const MAX_OVERRIDES = RULES_PER_RANK - 2;
const SKIPPED_BY_REDIRECT = ['ipRule', 'authentication', 'rateLimit', 'concurrencyLimit'] as const;

export function* routeRefusals(
  installation: Installation,
  consumers: Consumers,
  route: RouteIntent,
): Iterable<Refusal> {
  const { scope, rateLimit, concurrencyLimit } = route;
  yield* textRefusals(route);
  yield* combinationRefusals(route);
  yield* authenticationRefusals(consumers, route);
  if (rateLimit) yield* limitRefusals(installation, scope, 'rateLimit', rateLimit);
  if (concurrencyLimit) yield* limitRefusals(installation, scope, 'concurrencyLimit', concurrencyLimit);
}

function* textRefusals({
  scope,
  path,
  matches,
  canary,
  replacePrefix,
  replacePath,
  redirect,
}: RouteIntent): Iterable<Refusal> {
  yield* pathRefusals(scope, 'path', path);
  yield* escapeRefusals(scope, 'replacePrefix', replacePrefix);
  yield* escapeRefusals(scope, 'replacePath', replacePath);
  yield* templateRefusals(scope, 'replacePath', replacePath);
  yield* templateRefusals(scope, 'redirect', redirect?.path);
  for (const [prop, list] of Object.entries({ matches, overrides: canary?.overrides ?? [] })) {
    for (const match of list) {
      if (match.on === 'header') yield* headerNameRefusals(scope, prop, match.name);
    }
  }
}

function* combinationRefusals(route: RouteIntent): Iterable<Refusal> {
  const { scope, canary, redirect, mirror } = route;
  const overrides = canary?.overrides.length ?? 0;
  if (overrides > MAX_OVERRIDES) {
    yield {
      scope,
      prop: 'overrides',
      why: `a route has room for ${MAX_OVERRIDES}`,
      wayOut: 'merge some into a pattern',
    };
  }
  if (overrides > 0 && route.concurrencyLimit) {
    const why = 'each override would count the requests in flight by itself';
    yield { scope, prop: 'concurrencyLimit', why, wayOut: 'use a rateLimit, or drop the overrides' };
  }
  if (mirror && (route.replacePrefix || route.replacePath)) {
    const why = 'the copy would keep the path from before the rewrite';
    yield { scope, prop: 'mirror', why, wayOut: 'mirror a route that keeps its path' };
  }
  for (const prop of SKIPPED_BY_REDIRECT.filter((each) => redirect && route[each])) {
    yield {
      scope,
      prop,
      why: 'a redirect is answered before it is checked',
      wayOut: 'protect the target of the redirect',
    };
  }
}

function* authenticationRefusals(emitted: Consumers, { scope, authentication }: RouteIntent): Iterable<Refusal> {
  if (authentication?.kind !== 'consumers') return;
  const prop = 'authentication';
  for (const consumer of authentication.consumers.filter((each) => !emitted.has(each))) {
    yield {
      scope,
      prop,
      why: `${consumer.scope.node.path} is on another gateway`,
      wayOut: 'list consumers of this one',
    };
  }
  const directories = authentication.consumers.flatMap(({ credential }) =>
    credential.kind === 'ldap' ? [`${credential.directory.address} ${credential.directory.baseDn}`] : [],
  );
  if (new Set(directories).size > 1) {
    yield { scope, prop, why: 'a route asks one LDAP directory', wayOut: 'list consumers of one directory' };
  }
}
