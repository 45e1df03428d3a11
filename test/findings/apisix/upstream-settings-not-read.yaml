gateway: apisix
external: [Service/web]
faulty:
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: BackendTrafficPolicy
    metadata: { name: policy }
    spec: { targetRefs: [{ group: '', kind: Service, name: web }], retries: 0 }
fixed:
  - *apisix-route
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { retries: 0 }
