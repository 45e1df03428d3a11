export const ANNOTATION_PREFIX = 'k8s.apisix.apache.org/';

export interface Annotation {
  /** It is on only for exactly `"true"`. */
  readonly isSwitch?: boolean;
  /** It does nothing without this one. */
  readonly needs?: string;
  /** It does nothing beside this one. */
  readonly hiddenBy?: string;
  /** A route is less guarded without it. */
  readonly protects?: boolean;
}

const SWITCH = { isSwitch: true };
const GUARD = { protects: true };
const WITH_CORS = { needs: 'enable-cors' };
const WITH_AUTH_URI = { needs: 'auth-uri', ...GUARD };
const WITH_RESPONSE_REWRITE = { needs: 'enable-response-rewrite' };

const TABLE = {
  'use-regex': SWITCH,
  'enable-websocket': SWITCH,
  'plugin-config-name': GUARD,
  'svc-namespace': {},
  'upstream-scheme': {},
  'upstream-retries': {},
  'upstream-connect-timeout': {},
  'upstream-read-timeout': {},
  'upstream-send-timeout': {},
  'http-to-https': { ...SWITCH, ...GUARD },
  'http-redirect': { hiddenBy: 'http-to-https' },
  'http-redirect-code': { needs: 'http-redirect' },
  'rewrite-target': {},
  'rewrite-target-regex': { needs: 'rewrite-target-regex-template', hiddenBy: 'rewrite-target' },
  'rewrite-target-regex-template': { needs: 'rewrite-target-regex' },
  'enable-cors': SWITCH,
  'cors-allow-origin': WITH_CORS,
  'cors-allow-methods': WITH_CORS,
  'cors-allow-headers': WITH_CORS,
  'enable-csrf': { ...SWITCH, ...GUARD, needs: 'csrf-key' },
  'csrf-key': { ...GUARD, needs: 'enable-csrf' },
  'http-allow-methods': GUARD,
  'http-block-methods': { ...GUARD, hiddenBy: 'http-allow-methods' },
  'allowlist-source-range': GUARD,
  'blocklist-source-range': GUARD,
  'auth-type': GUARD,
  'auth-uri': GUARD,
  'auth-ssl-verify': WITH_AUTH_URI,
  'auth-request-headers': WITH_AUTH_URI,
  'auth-upstream-headers': WITH_AUTH_URI,
  'auth-client-headers': WITH_AUTH_URI,
  'enable-response-rewrite': SWITCH,
  'response-rewrite-status-code': WITH_RESPONSE_REWRITE,
  'response-rewrite-body': WITH_RESPONSE_REWRITE,
  'response-rewrite-body-base64': { ...SWITCH, ...WITH_RESPONSE_REWRITE },
  'response-rewrite-add-header': WITH_RESPONSE_REWRITE,
  'response-rewrite-set-header': WITH_RESPONSE_REWRITE,
  'response-rewrite-remove-header': WITH_RESPONSE_REWRITE,
};

export type AnnotationName = keyof typeof TABLE;

/** Every annotation that the controller reads on an Ingress, without its prefix. */
export const ANNOTATIONS: ReadonlyMap<string, Annotation> = new Map(Object.entries(TABLE));
