import { Duration } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import { BODY_EVENTS, extension, ORDERS, script, section, simulate, template } from './manifests';

const running = (...sources: string[]) =>
  simulate([
    extension({ supportedEvents: BODY_EVENTS }),
    ...template(sources.map((source, index) => script(source, `script-${index}`))),
  ]);

const showing = (expression: string) => `context.setVariable('request.header.x-out', String(${expression}));`;
const faultOf = ({ body }) => JSON.parse(body).fault;

describe('the object model', () => {
  const request = {
    url: `${ORDERS}?a=1%202&b`,
    method: 'POST',
    headers: { 'X-Tags': 'red, green', 'content-type': 'application/json' },
    body: '{"id":7}',
  };

  test.each([
    ['request.content.asJSON.id', '7'],
    ['context.proxyRequest.body.asJSON.id', '7'],
    ['request.content === context.getVariable("message.content")', 'true'],
    ['request.headers["X-TAGS"]', 'red'],
    ['request.headers.absent', 'undefined'],
    ['Object.keys(request.queryParams)', 'a,b'],
    ['context.proxyRequest.queryParams.a', '1 2'],
    ['request.url', `${ORDERS}?a=1%202&b`],
    ['context.flow', 'PROXY_REQ_FLOW'],
    ['context.getVariable("request.header.x-tags.values.count") + 1', '3'],
    ['context.getVariable("request.header.x-tags.values.string")', 'red, green'],
    ['context.getVariable("response.status.code")', 'null'],
    ['context.getVariable("__proto__")', 'null'],
    ['context.getVariable("system.timestamp")', String(Date.UTC(2030, 0, 1))],
    ['new Date().getFullYear() + " " + new Date().getHours()', '2030 0'],
    [
      '(function (h) { h.update("a"); h.update("bc"); return h.digest64(); })(crypto.getMD5())',
      'kAFQmDzST7DWlj99KOF/cg==',
    ],
    ['[typeof require, typeof process, typeof setTimeout, typeof host, typeof std]', Array(5).fill('undefined').join()],
    ['context.getVariable.constructor("return typeof process")()', 'undefined'],
  ])('%s', (expression, value) => {
    const { upstream, notModelled } = running(showing(expression)).send(request);
    expect([upstream?.headers['x-out'], notModelled]).toEqual([value, []]);
  });

  test('query parameters and bodies can be changed', () => {
    const source = 'request.queryParams.a = "x y"; delete request.queryParams.b; request.content = "é";';
    const { upstream } = running(source).send(request);
    expect(upstream).toMatchObject({ path: '/orders?a=x%20y', body: 'é', headers: { 'content-length': '2' } });
  });

  test('scripts share the session and stored objects during one request, and nothing else', () => {
    const sim = running(
      'context.session.n = (context.session.n || 0) + 1; context.setVariable("o", { a: 5 }); var leak = 1;',
      showing('[context.session.n, context.getVariable("o").a, typeof leak]'),
    );
    const { results } = sim.sendMany({ url: ORDERS }, 2);
    expect(results.map(({ upstream }) => upstream?.headers['x-out'])).toEqual(['1,5,undefined', '1,5,undefined']);
  });

  test("a script's changes to the language and to Apigee's globals reach no other script", () => {
    const sim = running(
      'JSON.stringify = Array.prototype.join = context.setVariable = null; var junk = new Array(1e5).fill("x");',
      showing('[JSON.stringify(1), typeof junk, new Uint8Array(1e6).some(Boolean)].join()'),
    );
    expect(sim.send({ url: ORDERS }).upstream?.headers['x-out']).toBe('1,undefined,false');
  });

  test('each call takes effect once, whether or not the request is like the last', () => {
    const source = `
      context.setVariable('n', (context.getVariable('n') || 0) + 1);
      if (request.queryParams.fail) throw 'no';
      ${showing('[context.getVariable("n"), request.queryParams.q, Date.now() % 1e4]')}`;
    const sim = running(source);
    const outputs = (...queries: string[]) =>
      queries.map((query) => sim.send({ url: `${ORDERS}?${query}` }).upstream?.headers['x-out']);

    expect(outputs('q=a', 'q=a', 'q=b', 'fail=1', 'fail=1', 'q=b')).toEqual([
      '1,a,0',
      '1,a,0',
      '1,b,0',
      undefined,
      undefined,
      '1,b,0',
    ]);
    sim.advance(Duration.seconds(3));
    expect(outputs('q=b')).toEqual(['1,b,3000']);
  });

  test('Math.random follows the seed', () => {
    const draws = () => running(showing('Math.random()')).sendMany({ url: ORDERS }, 2).results;
    const [first, second] = draws().map(({ upstream }) => upstream?.headers['x-out']);
    expect(first).not.toBe(second);
    expect(draws().map(({ upstream }) => upstream?.headers['x-out'])).toEqual([first, second]);
  });

  test.each([
    'httpClient.get("http://example.com")',
    'try { request.content.asXML } catch (e) {}',
    'crypto.dateFormat("yyyy")',
    'new java.util.Date()',
    'print(request.headers["host"][0])',
    'context.getVariable("request.header.host.values")',
    'context.getVariable("client.ip")',
    'context.getVariable("request")',
    'request.headers["x-forwarded-for"] = "a"',
    'request.headers["x-a"] = "a\\r\\nb: c"',
    'request.content = new Array(200000).join("x")',
  ])('%s is not modelled', (source) => {
    expect(running(source).send({ url: ORDERS }).notModelled).toHaveLength(1);
  });

  test('a fault in the response flow replaces the response', () => {
    const policy = script('var a;\nthrow new Error("no " + response.status.code);');
    const result = simulate([extension(), ...template([policy], [section('RESPONSE', [policy])])]).send({
      url: ORDERS,
    });
    expect(result).toMatchObject({ status: 500, attempts: 1 });
    expect(faultOf(result).faultstring).toBe(
      'Execution of script failed with error: Javascript runtime error: "Error: no 200 (script.js:2)"',
    );
  });
});

describe('limits', () => {
  test.each([
    ['a loop', 'for (;;) { try { for (;;) {} } catch (e) {} }', /exceeded limit of 200ms/],
    ['a wait', 'var start = Date.now(); while (Date.now() - start < 300) {}', /exceeded limit/],
    ['a pattern', '/(a+)+$/.test(new Array(60).join("a") + "b")', /exceeded limit/],
    ['a built-in', 'Array.prototype.indexOf.call({ length: Math.pow(2, 53) - 1 }, 1)', /exceeded limit/],
    ['a thrown object', 'throw { toString: function () { for (;;) {} } }', /exceeded limit/],
    ['a growing list', 'var all = []; for (;;) all.push(new ArrayBuffer(1e6));', /out of memory/],
    ['small objects', 'var all = []; for (;;) all.push({ next: [all.length] });', /out of memory|exceeded limit/],
    [
      'stored values',
      'var text = "x".repeat(1e6); for (var i = 0; ; i++) context.setVariable("v" + i, text);',
      /memory|limit/,
    ],
    ['recursion', '(function again() { again(); })()', /stack overflow/],
    ['nested data', 'JSON.parse("[".repeat(1e6))', /stack overflow/],
    ['bad syntax', 'var = ;', /SyntaxError/],
  ])('%s ends as the fault, and the next script runs', { timeout: 60_000 }, (_, source, reason) => {
    const result = running(source).send({ url: ORDERS });
    expect(result.status).toBe(500);
    expect(faultOf(result).detail.errorcode).toBe('steps.javascript.ScriptExecutionFailed');
    expect(faultOf(result).faultstring).toMatch(reason);
    expect(running(showing('6 * 7')).send({ url: ORDERS }).upstream?.headers['x-out']).toBe('42');
  });

  test.each([
    'for (var i = 0, sum = 0; i < 1e6; i++) sum += i;',
    'var start = Date.now(); while (Date.now() - start < 20) {}',
    '(function down(n) { if (n) down(n - 1); })(500)',
    'Promise.resolve().then(function () {}); async function later() { await 1; } later();',
  ])('%s is within them', (source) => {
    expect(running(source).send({ url: ORDERS }).status).toBe(200);
  });
});
