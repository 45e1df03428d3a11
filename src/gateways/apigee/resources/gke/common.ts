import { defineKind, Kind } from '../../../../manifests/kind';
import { Fields, object, ObjectOf, required, string } from '../../../../manifests/schema';

export const GKE_GROUP = 'networking.gke.io';

export const DNS_NAME = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;

export const TARGET_FIELDS = {
  group: required(string({ description: "The target's API group; empty for a Service.", maxLength: 253 })),
  kind: required(string({ description: "The target's kind.", minLength: 1, maxLength: 63 })),
  name: required(string({ description: "The target's name.", minLength: 1, maxLength: 253 })),
};

export const POLICY_TARGET = required(
  object(
    {
      ...TARGET_FIELDS,
      namespace: string({ description: "The policy's own namespace.", minLength: 1, maxLength: 63 }),
    },
    { title: 'PolicyTarget', description: 'The object that the policy applies to.' },
  ),
);

export function gkeKind<F extends Fields>(kind: string, description: string, spec: F): Kind<{ spec: ObjectOf<F> }> {
  const body = object({ spec: required(object(spec, 'The settings.')) });
  return defineKind({ group: GKE_GROUP, versions: ['v1'], kind, description, body });
}
