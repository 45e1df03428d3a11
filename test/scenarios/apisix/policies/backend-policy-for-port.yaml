name: 'a policy for a port replaces the one for the Service, except for an Ingress'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [{ name: http, port: 80 }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: BackendTrafficPolicy
    metadata: { name: service }
    spec:
      targetRefs: [{ group: '', kind: Service, name: web }]
      passHost: rewrite
      upstreamHost: service.example.com
  - apiVersion: apisix.apache.org/v1alpha1
    kind: BackendTrafficPolicy
    metadata: { name: port }
    spec: { targetRefs: [{ group: '', kind: Service, name: web, sectionName: http }], retries: 0 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: route }
    spec:
      parentRefs: [{ name: edge }]
      rules: [{ backendRefs: [{ name: web, port: 80 }], matches: [{ path: { type: PathPrefix, value: /route } }] }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: ingress }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /ingress, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: v2 }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: [/v2] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/route' }
    expect: { upstream: { host: shop.example.com } }
  - request: { url: 'http://shop.example.com/ingress' }
    expect: { upstream: { host: service.example.com } }
  - request: { url: 'http://shop.example.com/v2' }
    expect: { upstream: { host: shop.example.com } }
