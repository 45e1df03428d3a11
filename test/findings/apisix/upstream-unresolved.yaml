gateway: apisix
external: [Service/web]
faulty:
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec: { ingressClassName: apisix, http: [{ name: all, match: { paths: ['/*'] }, upstreams: [{ name: origin }] }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: origin }
    spec: { externalNodes: [{ name: origin.example.com }] }
fixed:
  - *apisix-route
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: origin }
    spec: { externalNodes: [{ type: Domain, name: origin.example.com }] }
