name: a BackendTLSPolicy with no usable authority fails its Service
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - ../_certificates.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: { name: web }
    spec:
      targetRefs: [{ group: '', kind: Service, name: web }]
      validation: { hostname: web.internal, caCertificateRefs: [{ group: '', kind: ConfigMap, name: clients }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: { name: api }
    spec:
      targetRefs: [{ group: '', kind: Service, name: api }]
      validation: { hostname: api.internal, caCertificateRefs: [{ group: '', kind: ConfigMap, name: absent }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
        - matches: [{ path: { value: '/api' } }]
          backendRefs: [{ name: api, port: 80 }]
backends:
  default/web: {}
  default/api: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/api' }
    expect: { status: [500, 502, 503], backend: null }
