import { Cluster } from '../../../manifests/cluster';
import { NAMESPACE } from '../../../manifests/core-kinds';
import { LabelSelector } from '../resources/listener';

export interface NamespaceRule {
  readonly from: 'All' | 'Selector' | 'Same' | 'None';
  readonly selector?: LabelSelector;
}

/** Whether a rule, written in the namespace `home`, admits objects from `namespace`. */
export function admits(cluster: Cluster, { from, selector }: NamespaceRule, home: string, namespace: string): boolean {
  if (from !== 'Selector') return from === 'All' || (from === 'Same' && namespace === home);
  const written = Object.entries(cluster.get(NAMESPACE, '', namespace)?.labels ?? {});
  return selector !== undefined && selects(selector, new Map([...written, ['kubernetes.io/metadata.name', namespace]]));
}

function selects({ matchLabels = {}, matchExpressions = [] }: LabelSelector, labels: Map<string, string>): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels.get(key) === value) &&
    matchExpressions.every(({ key, operator, values = [] }) => {
      const isListed = values.some((value) => value === labels.get(key));
      if (operator === 'In' || operator === 'NotIn') return isListed === (operator === 'In');
      return operator === (labels.has(key) ? 'Exists' : 'DoesNotExist');
    })
  );
}
