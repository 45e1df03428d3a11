import { isControllerPrefix, protects, soundsProtective, SWITCHED_OFF } from '../../../../manifests/annotation-names';
import { closest } from '../../../../manifests/spelling';
import { ANNOTATION_PREFIX, AnnotationName, ANNOTATIONS } from '../../resources/annotations';
import { Plugins } from '../data-plane/config';
import { Annotations } from './annotations';

export interface Verdict {
  readonly message: string;
  readonly losesProtection?: boolean;
}

/** How APISIX does what another controller's annotations do. */
interface Equivalent {
  readonly names: RegExp;
  readonly annotation?: AnnotationName;
  /** With one of these on the route, nothing is lost. */
  readonly plugins?: readonly string[];
  /** For what is neither an annotation nor a plugin. */
  readonly elsewhere?: string;
}

const EQUIVALENTS: readonly Equivalent[] = [
  { names: /^(white|allow)list-source-range$/, annotation: 'allowlist-source-range', plugins: ['ip-restriction'] },
  { names: /^(black|block|deny)list-source-range$/, annotation: 'blocklist-source-range' },
  { names: /^auth-tls-/, elsewhere: "an ApisixTls's client" },
  { names: /^auth-(type|secret|secret-type|realm)$/, annotation: 'auth-type', plugins: ['basic-auth', 'key-auth'] },
  { names: /^auth-response-headers$/, annotation: 'auth-upstream-headers' },
  { names: /^auth-/, annotation: 'auth-uri', plugins: ['forward-auth', 'openid-connect'] },
  { names: /^((force-)?ssl-redirect|http-to-https)$/, annotation: 'http-to-https', plugins: ['redirect'] },
  { names: /^(permanent|temporal)-redirect/, annotation: 'http-redirect', plugins: ['redirect'] },
  { names: /^rewrite-target$/, annotation: 'rewrite-target-regex', plugins: ['proxy-rewrite'] },
  { names: /^(enable-cors|cors-.*)$/, annotation: 'enable-cors', plugins: ['cors'] },
  { names: /^(limit-connections|concurrency-limit)$/, plugins: ['limit-conn'] },
  { names: /^(limit-|route-limit-|rate-limit)/, plugins: ['limit-count', 'limit-req'] },
  { names: /^proxy-body-size$/, plugins: ['client-control'] },
  { names: /^mirror-/, plugins: ['proxy-mirror'] },
  { names: /^backend-protocol$/, annotation: 'upstream-scheme' },
  { names: /^proxy-connect-timeout$/, annotation: 'upstream-connect-timeout' },
  { names: /^proxy-read-timeout$/, annotation: 'upstream-read-timeout' },
  { names: /^proxy-send-timeout$/, annotation: 'upstream-send-timeout' },
  { names: /^proxy-next-upstream-tries$/, annotation: 'upstream-retries' },
  { names: /^canary/, elsewhere: 'weighted backends in an ApisixRoute' },
  { names: /^(affinity|session-cookie|upstream-(hash-by|vhost)|load-balance)/, elsewhere: 'a BackendTrafficPolicy' },
];

/** A snippet, a redirect to HTTPS, and the guards of controllers that do not descend from ingress-nginx. */
const ALSO_PROTECTS = /snippets?$|ssl-redirect$/;

/** For an annotation that the controller does not read. Those of other tools than gateways get no verdict. */
export function verdictOnForeign(key: string, value: string, own: Annotations, plugins: Plugins): Verdict | undefined {
  const prefix = key.slice(0, key.indexOf('/') + 1);
  const name = key.slice(prefix.length);
  const isOwnName = ANNOTATIONS.has(name);
  const isMeantForApisix = isOwnName && (!prefix || prefix.includes('apisix') || closest(prefix, [ANNOTATION_PREFIX]));
  if (!(isMeantForApisix || isControllerPrefix(prefix.slice(0, -1))) || SWITCHED_OFF.test(value)) return undefined;

  const equivalent = EQUIVALENTS.find(({ names }) => names.test(name));
  const annotation = equivalent?.annotation ?? (isOwnName ? (name as AnnotationName) : undefined);
  const isReplaced = equivalent?.plugins
    ? equivalent.plugins.some((plugin) => plugins.has(plugin))
    : annotation && prefix !== ANNOTATION_PREFIX && own.text(annotation) !== '';
  if (isReplaced) return undefined;

  const plugin = equivalent?.plugins && `the plugin ${equivalent.plugins.join(' or ')}`;
  const way = annotation ? ANNOTATION_PREFIX + annotation : (equivalent?.elsewhere ?? plugin);
  return {
    losesProtection:
      protects(name) || soundsProtective(name) || ALSO_PROTECTS.test(name) || ANNOTATIONS.get(name)?.protects,
    message: `APISIX does not read ${key}${way ? `: use ${way}` : ''}`,
  };
}
