import { defineKind } from '../../../manifests/kind';
import { Infer, list, object, required } from '../../../manifests/schema';
import { ingressClassName, plugin, V1ALPHA1, V2, V2_WITH_HISTORY, v2Plugin } from './common';

function v2Body(description: string) {
  return object({ spec: object({ ingressClassName, plugins: required(list(v2Plugin, description)) }, 'The plugins.') });
}

export const APISIX_PLUGIN_CONFIG = defineKind({
  ...V2_WITH_HISTORY,
  kind: 'ApisixPluginConfig',
  description: 'Plugins that ApisixRoutes and Ingresses can share.',
  body: v2Body('Copied into each rule that names this object.'),
});

export const APISIX_GLOBAL_RULE = defineKind({
  ...V2,
  kind: 'ApisixGlobalRule',
  description: 'Plugins for every HTTP request of the gateway, in all namespaces.',
  body: v2Body("They run besides a route's own. Name each plugin in one global rule only."),
});

export const PLUGIN_CONFIG = defineKind({
  ...V1ALPHA1,
  kind: 'PluginConfig',
  description: 'Plugins for the HTTPRoutes and GRPCRoutes of its namespace, through an `ExtensionRef` filter.',
  body: object({
    spec: object({ plugins: required(list(plugin, 'Added to each rule that refers to this object.')) }, 'The plugins.'),
  }),
});

export type V2Plugin = Infer<typeof v2Plugin>;
export type V1alpha1Plugin = Infer<typeof plugin>;
