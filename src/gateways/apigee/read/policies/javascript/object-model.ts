import { createHash } from 'node:crypto';
import { decodedParameters } from '../../../../../proxy/url';
import { Run, ScriptObject, Value } from '../../run';
import { read, variable, write } from '../../variables';

/**
 * Builds Apigee's globals inside the sandbox, on the calls that `answer` serves. It returns a function to call before a
 * script, which returns one to call after it.
 */
export const PRELUDE = `(function (host) {
  var stringify = JSON.stringify, parse = JSON.parse, session;
  function ask() { return parse(host(stringify([].slice.call(arguments)))); }
  function get(name) { return ask('get', String(name)); }
  function set(name, value) {
    if (value instanceof String) value = String(value);
    ask('set', String(name), value === undefined ? null : value, typeof value === 'string' ? '' : String(value));
  }
  function define(target, name, read, write) {
    return Object.defineProperty(target, name, { get: read, set: write, configurable: true });
  }
  function unknown(target, name, what) {
    function read() { ask('unknown', what || name); throw new Error(name + ' is not simulated'); }
    function shadow(value) { Object.defineProperty(target, name, { value: value, writable: true }); }
    return define(target, name, read, shadow);
  }
  function bind(target, name, variable) {
    return define(target, name, function () { return get(variable); }, function (value) { set(variable, value); });
  }
  function table(prefix) {
    function has(_, name) { return typeof name === 'string' && get(prefix + name) !== null; }
    return new Proxy({}, {
      has: has,
      get: function (own, name) { return has(own, name) ? get(prefix + name) : own[name]; },
      set: function (_, name, value) { set(prefix + name, value); return true; },
      deleteProperty: function (_, name) { set(prefix + name, null); return true; },
      ownKeys: function () { return ask('names', prefix); },
      getOwnPropertyDescriptor: function (own, name) {
        return has(own, name) ? { value: get(prefix + name), enumerable: true, configurable: true } : undefined;
      },
    });
  }
  function message(name) {
    var fields = { headers: table(name + '.header.') };
    return bind(bind(fields, 'content', name + '.content'), 'body', name + '.content');
  }
  function hash(algorithm) {
    return function () {
      var text = '';
      function digest(encoding) { var all = text; text = ''; return ask('hash', algorithm, all, encoding); }
      return {
        update: function (more) { text += more; },
        digest: function () { return digest('hex'); },
        digest64: function () { return digest('base64'); },
      };
    };
  }

  // A body is a plain string, so that it compares as one.
  define(String.prototype, 'asJSON', function () { return parse(String(this)); });
  unknown(String.prototype, 'asXML');
  unknown(String.prototype, 'asForm');
  Math.random = function () { return ask('random'); };

  var request = bind(message('request'), 'method', 'request.verb');
  request.queryParams = table('request.queryparam.');
  define(request, 'url', function () { return ask('url'); }, function () { ask('unknown', 'setting request.url'); });
  var response = message('response');
  response.status = bind({ toString: function () { return String(this.code); } }, 'code', 'response.status.code');
  unknown(response.status, 'message', 'response.status.message');
  var context = define({
    getVariable: get,
    setVariable: set,
    removeVariable: function (name) { set(name, null); },
    proxyRequest: request,
  }, 'session', function () { return session || (session = ask('session')); });
  unknown(unknown(context, 'targetRequest'), 'targetResponse');
  var crypto = { getMD5: hash('md5'), getSHA1: hash('sha1'), getSHA256: hash('sha256'), getSHA512: hash('sha512') };
  unknown(unknown(crypto, 'dateFormat', 'crypto.dateFormat'), 'getHash', 'crypto.getHash');

  Object.assign(globalThis, { context: context, request: request, crypto: crypto });
  Object.assign(globalThis, { print: function () {}, properties: {} });
  ['httpClient', 'Request', 'XML', 'java', 'javax', 'Packages', 'importPackage', 'importClass']
    .forEach(function (name) { unknown(globalThis, name); });
  return function () {
    var isResponse = ask('direction') === 'response';
    context.flow = isResponse ? 'PROXY_RESP_FLOW' : 'PROXY_REQ_FLOW';
    globalThis.response = context.proxyResponse = isResponse ? response : null;
    return function () { if (session) ask('keep', session); };
  };
})`;

/** What scripts use and the simulator lacks, as far as it shows in their text. */
export const UNMODELLED_IN_SCRIPTS = /\bhttpClient\b|\.asXML\b|\bcrypto\.dateFormat\b|(?<![\w.])(Packages|java)\.\w+\./;

/** What the engine's clock asks. */
export const ASK_TIME = '["time"]';

const ALGORITHMS = ['md5', 'sha1', 'sha256', 'sha512'];

/** Serves one call of the prelude. A script can tamper with what the prelude sends, so no shape is taken on trust. */
export function answer(run: Run, script: string, request: string): string {
  const [call, name, value, text] = argumentsOf(request);
  const { exchange } = run;
  switch (call) {
    case 'get': {
      if (run.hasMessage(String(name))) exchange.cannotModel(`the whole message ${name} in a script (${script})`);
      const found = read(variable(String(name)), run);
      return found instanceof ScriptObject ? found.json : JSON.stringify(found);
    }
    case 'set':
      write(variable(String(name)), run, valueOf(value, String(text)));
      break;
    case 'names':
      return JSON.stringify([...new Set(namesUnder(String(name), run))]);
    case 'url':
      return JSON.stringify(`${exchange.url.scheme}://${run.request.host}${run.request.target}`);
    case 'hash': {
      const hash = createHash(ALGORITHMS.find((each) => each === name) ?? 'sha256').update(String(value));
      return JSON.stringify(hash.digest(text === 'hex' ? 'hex' : 'base64'));
    }
    case 'random':
      return String(exchange.runtime.random.fraction());
    case 'time':
      return String(exchange.now);
    case 'direction':
      return JSON.stringify(run.direction);
    case 'session':
      return run.session;
    case 'keep':
      run.session = JSON.stringify(name ?? {});
      break;
    case 'unknown':
      exchange.cannotModel(`${String(name)} in a script (${script})`);
      break;
  }
  return 'null';
}

function argumentsOf(request: string): unknown[] {
  const parsed: unknown = request.startsWith('[') ? JSON.parse(request) : [];
  return parsed as unknown[];
}

function valueOf(value: unknown, text: string): Value {
  // JSON turns NaN and the infinities into null.
  if (value === null || value === undefined) return /^(NaN|-?Infinity)$/.test(text) ? Number(text) : null;
  return typeof value === 'object' ? new ScriptObject(JSON.stringify(value), text) : (value as Value);
}

function namesUnder(prefix: string, run: Run): string[] {
  if (prefix === 'request.queryparam.') return decodedParameters(run.request.query).map(([name]) => name);
  const message = prefix.startsWith('request.') ? run.request : run.response;
  return message?.headers.lines().map(([name]) => name) ?? [];
}
