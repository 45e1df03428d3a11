import { didYouMean } from '../../../../manifests/spelling';
import { compileRe2 } from '../../../../proxy/re2';
import { AnnotationName } from '../../resources/annotations';
import { HTTP_METHODS } from '../../resources/apisix-route';
import { PluginEntry } from '../data-plane/config';
import { withoutEmpty } from '../plugin-entries';
import { AUTH_PLUGINS } from '../v2/rule-plugins';
import { Annotations, integerOf } from './annotations';

/** The plugin, the annotation that stands for it in messages, and its config. */
type Made = readonly [plugin: string, from: AnnotationName, config: Record<string, unknown>] | undefined;

const MAKERS = [
  redirect, rewrite, cors, csrf, methodFilter, authentication, responseRewrite, addressFilter, forwardAuth,
];

export function annotationPlugins(annotations: Annotations): PluginEntry[] {
  return MAKERS.map((make) => make(annotations))
    .filter((made) => made !== undefined)
    .map(([name, from, config]) => ({ name, config, place: annotations.place(from) }));
}

function redirect(annotations: Annotations): Made {
  if (annotations.isOn('http-to-https')) return ['redirect', 'http-to-https', { http_to_https: true }];
  const uri = annotations.text('http-redirect');
  if (!uri) return undefined;
  const written = annotations.text('http-redirect-code') || '301';
  const code = integerOf(written) ?? 0;
  const isUsable = code >= 301 && code <= 308;
  if (!isUsable) annotations.report('http-redirect-code', `"${written}" is not from 301 to 308, so 301 is used`);
  return ['redirect', 'http-redirect', { uri, ret_code: isUsable ? code : 301 }];
}

function rewrite(annotations: Annotations): Made {
  const uri = annotations.text('rewrite-target');
  const pattern = annotations.text('rewrite-target-regex');
  const template = annotations.text('rewrite-target-regex-template');
  if (/\$\{?\d/.test(uri)) annotations.report('rewrite-target', `${uri} uses a group`, 'rewrite-target-with-group');
  if (pattern && template && !compileRe2(pattern)) {
    annotations.report('rewrite-target-regex', 'the controller checks the pattern as RE2, and drops the whole rewrite');
    return undefined;
  }
  if (uri) return ['proxy-rewrite', 'rewrite-target', { uri }];
  if (!pattern || !template) return undefined;
  return ['proxy-rewrite', 'rewrite-target-regex', { regex_uri: [pattern, template] }];
}

function cors(annotations: Annotations): Made {
  if (!annotations.isOn('enable-cors')) return undefined;
  const origins = annotations.text('cors-allow-origin');
  if (/\s/.test(origins)) annotations.report('cors-allow-origin', 'an origin with a space beside it never matches');
  return ['cors', 'enable-cors', withoutEmpty({
    allow_origins: origins,
    allow_methods: annotations.text('cors-allow-methods'),
    allow_headers: annotations.text('cors-allow-headers'),
  })];
}

function csrf(annotations: Annotations): Made {
  const key = annotations.text('csrf-key');
  return annotations.isOn('enable-csrf') && key ? ['csrf', 'enable-csrf', { key }] : undefined;
}

function methodFilter(annotations: Annotations): Made {
  const allows = annotations.list('http-allow-methods').length > 0;
  const name = allows ? 'http-allow-methods' : 'http-block-methods';
  const methods = annotations.list(name);
  if (methods.length === 0) return undefined;
  for (const method of methods.filter((each) => !/^[A-Z_-]+$/.test(each))) {
    const message = `no request has the method "${method}".${didYouMean(method, HTTP_METHODS)}`;
    annotations.report(name, message, allows ? 'apisix-annotation-ignored' : 'apisix-protection-lost');
  }
  const isRefused = ['request_method', ...(allows ? ['!'] : []), 'in', methods];
  return ['fault-injection', name, { abort: { http_status: 405, vars: [[isRefused]] } }];
}

function authentication(annotations: Annotations): Made {
  const type = annotations.text('auth-type');
  if (type === 'keyAuth' || type === 'basicAuth') return [AUTH_PLUGINS[type], 'auth-type', {}];
  if (type) {
    const message = `"${type}" is neither keyAuth nor basicAuth.${didYouMean(type, ['keyAuth', 'basicAuth'])}`;
    annotations.report('auth-type', message, 'auth-type-unknown');
  }
  return undefined;
}

function responseRewrite(annotations: Annotations): Made {
  if (!annotations.isOn('enable-response-rewrite')) return undefined;
  const status = integerOf(annotations.text('response-rewrite-status-code') || '0');
  if (status === undefined) annotations.report('response-rewrite-status-code', 'it is not a number');

  const pairs = annotations.list('response-rewrite-set-header').map((item) => /^([^:]*):(.*)$/s.exec(item)?.slice(1));
  if (pairs.includes(undefined)) {
    annotations.report('response-rewrite-set-header', 'an item with no colon is dropped: a value cannot hold a comma');
  }
  return ['response-rewrite', 'enable-response-rewrite', withoutEmpty({
    status_code: status,
    body: annotations.text('response-rewrite-body'),
    body_base64: annotations.isOn('response-rewrite-body-base64'),
    headers: withoutEmpty({
      add: annotations.list('response-rewrite-add-header'),
      set: Object.fromEntries(pairs.filter((pair) => pair !== undefined)),
      remove: annotations.list('response-rewrite-remove-header'),
    }),
  })];
}

function addressFilter(annotations: Annotations): Made {
  const whitelist = annotations.list('allowlist-source-range');
  const blacklist = annotations.list('blocklist-source-range');
  if (whitelist.length + blacklist.length === 0) return undefined;
  const from = whitelist.length > 0 ? 'allowlist-source-range' : 'blocklist-source-range';
  return ['ip-restriction', from, withoutEmpty({ whitelist, blacklist })];
}

function forwardAuth(annotations: Annotations): Made {
  const uri = annotations.text('auth-uri');
  if (!uri) return undefined;
  const headers = withoutEmpty({
    request_headers: annotations.list('auth-request-headers'),
    upstream_headers: annotations.list('auth-upstream-headers'),
    client_headers: annotations.list('auth-client-headers'),
  });
  return ['forward-auth', 'auth-uri', { uri, ssl_verify: annotations.text('auth-ssl-verify') !== 'false', ...headers }];
}
