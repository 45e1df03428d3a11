const CREDENTIAL = /secret|passw|pwd|token|credential|authorization|cookie|signature|session|jwt|key$|^(auth|sig)$/i;

/** Whether the value of a field, header or query parameter of this name may be a credential. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL.test(name);
}
