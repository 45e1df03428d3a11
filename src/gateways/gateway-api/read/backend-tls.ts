import { Cluster } from '../../../manifests/cluster';
import { byAge } from '../../../manifests/resource';
import { Service, ServicePort } from '../../../manifests/service';
import { entryOf } from '../../../proxy/collections';
import { BACKEND_TLS_POLICY, BackendTlsPolicy } from '../resources/backend-tls-policy';
import { isService } from '../resources/common';
import { authoritiesAt } from './authorities';
import { Grants } from './grants';

/** The BackendTLSPolicies, by target. A simulated backend has no certificate, so only the policy itself is judged. */
export class BackendTls {
  private readonly byTarget = new Map<string, BackendTlsPolicy>();
  private readonly usable = new Map<BackendTlsPolicy, boolean>();

  constructor(
    private readonly cluster: Cluster,
    private readonly grants: Grants,
  ) {
    for (const policy of [...cluster.all(BACKEND_TLS_POLICY)].sort(byAge)) {
      for (const { name, sectionName = '' } of policy.body.spec.targetRefs.filter(isService)) {
        entryOf(this.byTarget, `${policy.namespace}/${name}/${sectionName}`, () => policy);
      }
    }
  }

  /** The oldest policy for the port, or else for the whole Service. */
  public policyOf(service: Service, port?: ServicePort): BackendTlsPolicy | undefined {
    return this.byTarget.get(`${service.key}/${port?.name ?? ''}`) ?? this.byTarget.get(`${service.key}/`);
  }

  public hasAuthority(policy: BackendTlsPolicy): boolean {
    return entryOf(this.usable, policy, () => {
      const { caCertificateRefs = [] } = policy.body.spec.validation;
      const place = policy.at('spec', 'validation', 'caCertificateRefs');
      const { certificates, isIncomplete } = authoritiesAt(this.cluster, this.grants, place, caCertificateRefs);
      return caCertificateRefs.length === 0 || certificates.length > 0 || isIncomplete;
    });
  }
}
