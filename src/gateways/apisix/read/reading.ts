import { Cluster } from '../../../manifests/cluster';
import { BackendPolicies } from './policies/backend-policies';
import { RoutePolicies } from './policies/route-policies';
import { StreamPolicies } from './policies/stream-policies';
import { ApisixSettings } from './settings';
import { Wiring } from './wiring';

/** What the translations of Ingresses and Gateway API routes look things up in. */
export interface Reading {
  readonly cluster: Cluster;
  readonly settings: ApisixSettings;
  readonly wiring: Wiring;
  readonly backendPolicies: BackendPolicies;
  readonly routePolicies: RoutePolicies;
  readonly streamPolicies: StreamPolicies;
}
