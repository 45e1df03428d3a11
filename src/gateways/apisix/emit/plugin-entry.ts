import { IExtension } from '../../../constructs/extension';
import { SecretIntent } from '../../../constructs/intent';
import { externalReferences } from '../../../constructs/planned-object';
import { secretIntent } from '../../../constructs/secret';
import { ApisixPlugin } from '../plugin';

/** A plugin, before it is written into an object. */
export interface PluginEntry {
  readonly name: string;
  readonly config: Readonly<Record<string, unknown>>;
  readonly secret?: SecretIntent;
}

export function pluginsAmong(extensions: readonly IExtension[]): PluginEntry[] {
  return extensions
    .filter((extension) => extension instanceof ApisixPlugin)
    .map(({ name, config, secret }) => ({ name, config, secret: secret && secretIntent(secret) }));
}

export function writePlugins(plugins: readonly PluginEntry[]) {
  if (plugins.length === 0) return undefined;
  return plugins.map(({ name, config, secret }) => ({ name, enable: true, config, secretRef: secret?.name }));
}

export function externalSecrets(namespace: string, plugins: readonly PluginEntry[]): string[] {
  const secrets = plugins.map(({ secret }) => secret);
  return externalReferences(namespace, secrets);
}
