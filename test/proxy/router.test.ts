import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equals, header, when } from '../../src/proxy/conditions';
import { Exchange } from '../../src/proxy/exchange';
import { PathRule, Route } from '../../src/proxy/route';
import { Router } from '../../src/proxy/router';
import { Runtime } from '../../src/proxy/runtime';
import { Trace } from '../../src/proxy/trace';

const route = (name: string, host: string, path: PathRule, conditions: Route['conditions'] = []) =>
  ({ name, host, path, conditions }) as Route;
const below = (text: string): PathRule => ({ kind: 'segments', text });
const winner = (routes: Route[], url: string, trace?: Trace) =>
  new Router(routes).match(new Exchange({ url }, new Runtime(), trace))?.name;

test('an exact host comes first, then wildcards from the longest, and each falls through to the next', () => {
  const routes = [
    route('any', '*', below('')),
    route('short', '*.com', below('/a')),
    route('long', '*.example.com', below('/a/b')),
    route('exact', 'x.example.com', below('/a/b/c')),
  ];
  const winners = ['/a/b/c', '/a/b', '/a', '/'].map((path) => winner(routes, `http://X.example.com:8080${path}`));
  expect(winners).toEqual(['exact', 'long', 'short', 'any']);
  expect(winner(routes, 'http://example.com/a/b')).toBe('short');
});

test('the trace says which condition a candidate failed, and which candidates were outranked', () => {
  const beta = when(header('X-Beta'), equals('on'));
  const trace = new Trace();
  winner(
    [route('a', '*', below(''), [beta]), route('b', '*', below('')), route('c', '*', below(''))],
    'http://h/',
    trace,
  );
  expect(trace.events).toMatchObject([
    { won: false, unmet: { description: 'header x-beta is "on"' } },
    { won: true },
    { won: false, unmet: undefined },
  ]);
});

test('the tree finds what a scan of the routes in order would', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'A', '/'), maxLength: 5 }).map((rest) => `/${rest}`);
  const rule = fc.record<PathRule>({
    kind: fc.constantFrom('exact', 'segments', 'characters'),
    text,
    ignoreCase: fc.boolean(),
  });
  const fits = ({ kind, text: fixed, ignoreCase }: PathRule, path: string) =>
    new RegExp(`^${fixed}${{ exact: '$', segments: '(/|$)', characters: '' }[kind]}`, ignoreCase ? 'i' : '').test(path);

  const agrees = fc.property(
    fc.array(rule, { maxLength: 30, size: 'max' }),
    text,
    fc.constantFrom('*', 'h'),
    fc.constantFrom('', '', '\0', '\0a'),
    (rules, start, host, end) => {
      const routes = rules.map((each, index) => route(String(index), host, each));
      const path = start + end;
      expect(winner(routes, `http://h${path}`)).toBe(routes.find((each) => fits(each.path, path))?.name);
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});
