import { Cluster, ClusterOptions } from '../manifests/cluster';
import { FindingTable } from '../manifests/findings';
import { Proxy } from '../proxy/proxy';
import { ApigSettings } from './apig/read/settings';
import { ApigeeSettings, DeveloperApp } from './apigee/read/settings';
import { ApisixSettings } from './apisix/read/settings';

/** What is true of the cluster and its gateways, and that no manifest can say. */
export interface ReaderOptions extends ClusterOptions {
  /** The name of the reader to use. Without it, each reader that recognises the manifests is used. */
  readonly gateway?: string;
  readonly apps?: readonly DeveloperApp[];
  readonly apig?: ApigSettings;
  readonly apigee?: ApigeeSettings;
  readonly apisix?: ApisixSettings;
}

/** Turns one gateway's manifests into the proxy core's model, reporting to the cluster what it drops or doubts. */
export interface GatewayReader {
  /** As written after `gateway:` and `--gateway`. */
  readonly name: string;
  readonly findings: FindingTable;
  /** A standard that vendors build on: it is picked only when no vendor recognises the manifests. */
  readonly isStandard?: boolean;
  /** How it calls a backend when the manifests do not say. Without `retries`, each other endpoint is tried once. */
  readonly callDefaults: { readonly retries?: number; readonly timeoutMs?: number };
  recognises(cluster: Cluster): boolean;
  read(cluster: Cluster, options: ReaderOptions): readonly Proxy[];
}
