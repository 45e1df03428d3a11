export function version(): string {
  return require('../../package.json').version;
}
