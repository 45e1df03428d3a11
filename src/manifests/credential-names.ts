const CREDENTIAL = /secret|passw|pwd|token|credential|authorization|cookie|signature|session|jwt|key$|^(auth|sig)$/i;

/** `name=value` in a query or a form, and `"name": "value"` in JSON. */
const PARAMETER = /(?<=^|[?&;#\s])([^=&?;#\s]{1,100})=[^&#\s]+/g;
const JSON_FIELD = /"([\w.-]{1,100})"(\s{0,9}:\s{0,9})"(?:[^"\\]|\\.){0,10000}"?/g;
const USER_INFO = /(?<=:\/\/)[^/@\s]{1,500}@/g;

export const HIDDEN = '***';

/** Whether the value of a field, header or query parameter of this name may be a credential. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL.test(name);
}

/** Hides what the text itself shows to be a credential: a URL's user and password, and a value behind such a name. */
export function withoutCredentials(text: string, hides: (name: string) => boolean = namesCredential): string {
  return text
    .replace(USER_INFO, `${HIDDEN}@`)
    .replace(PARAMETER, (pair, name) => (hides(name) ? `${name}=${HIDDEN}` : pair))
    .replace(JSON_FIELD, (field, name, colon) => (hides(name) ? `"${name}"${colon}"${HIDDEN}"` : field));
}
