import { describe, expect, it } from 'vitest';
import { examplesOf } from '../../../src/analysis/probes/examples';
import {
  cookie,
  equals,
  header,
  matches,
  methodIn,
  queryParameter,
  startsWith,
  when,
} from '../../../src/proxy/conditions';
import { compileRe2 } from '../../../src/proxy/re2';

const listener: any = { schemes: ['http'], port: 8080 };
const examples = (route: object) =>
  examplesOf(listener, { host: 'a.test', path: { kind: 'exact', text: '/' }, conditions: [], ...route } as any);

describe('the examples of a route', () => {
  it('cover the depths of a wildcard and the edges of a prefix', () => {
    const urls = examples({ host: '*.a.test', path: { kind: 'segments', text: '/api' } }).map(({ url }) => url);
    expect(urls[0]).toBe('http://any.a.test:8080/api');
    expect(urls).toEqual(expect.arrayContaining(['http://any.a.test:8080/api/', 'http://deep.any.a.test:8080/api/x']));
  });

  it('meet all of its conditions at once', () => {
    const conditions = [
      methodIn(['PUT', 'POST']),
      when(header('X-Tier'), matches(compileRe2('^(gold|silver)$')!)),
      when(header('x-tier'), startsWith('s')),
      when(queryParameter('v'), equals('2')),
      when(cookie('beta'), equals('1')),
    ];
    const common = { url: 'http://a.test:8080/?v=2', headers: { 'x-tier': 'silver', cookie: 'beta=1' } };
    expect(examples({ conditions })).toEqual([
      { ...common, method: 'PUT' },
      { ...common, method: 'POST' },
    ]);
  });

  it('are none where its conditions contradict each other', () => {
    expect(examples({ conditions: [when(header('a'), equals('1')), when(header('a'), equals('2'))] })).toEqual([]);
  });
});
