import { derivedName } from '../../../constructs/object-names';
import { ApiObject, ApiObjectMetadata } from 'cdk8s';
import { IConstruct } from 'constructs';
import { Owned } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { entryOf } from '../../../proxy/collections';
import { GkeClass, Ref } from '../resources';

/** The Gateway that routes attach to. */
export interface Site {
  readonly intents: Intents;
  readonly name: string;
  readonly namespace: string;
  readonly className: string;
  readonly gkeClass: GkeClass;
  /** It is made elsewhere. */
  readonly isExternal: boolean;
  /** The one listener of an external Gateway to attach to. */
  readonly listener?: string;
}

const sitesByApp = new WeakMap<IConstruct, Site[]>();

/** All the GKE gateways of a site's app. Each emitter adds its own. */
export function sitesBeside({ intents }: Site): Site[] {
  return entryOf(sitesByApp, intents.gateway.node.root, () => []);
}

/** The kinds of policy that a platform team lets a template use. */
export interface TemplateRule {
  readonly requiredKinds?: readonly string[];
  readonly allowedKinds?: readonly string[];
  readonly deniedKinds?: readonly string[];
  readonly existingName?: string;
}

/** What is known of a Gateway that is made here, and of the Apigee extension in front of it. */
export interface Installation extends Owned {
  readonly apimNamespace: string;
  readonly location: string;
  readonly routeNamespaces: readonly string[];
  readonly failOpen: boolean;
  readonly timeoutMs?: number;
  readonly environment?: string;
  readonly serviceAccount?: string;
  readonly addressName?: string;
  readonly sslPolicy?: string;
  readonly templateRule?: TemplateRule;
}

/** For an object that goes in another namespace than its owner, where the name must tell where it is from. */
export function metadataIn(namespace: string, owner: Owned, suffix?: string): ApiObjectMetadata {
  const { name } = owner.metadata;
  const origin = [namespace, 'default'].includes(owner.namespace) ? undefined : owner.namespace;
  return { ...owner.metadata, namespace, name: name && derivedName(origin, name, suffix) };
}

/** References leave their holder's own namespace out, so that they still hold if the manifests are moved. */
export function unlessAtHome(namespace: string | undefined, home: string): string | undefined {
  return namespace === home ? undefined : namespace;
}

export function refTo({ apiGroup, kind, name, metadata }: ApiObject): Ref {
  return { group: apiGroup, kind, name, namespace: metadata.namespace };
}
