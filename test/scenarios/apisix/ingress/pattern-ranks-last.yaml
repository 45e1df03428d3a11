name: 'a pattern is unanchored, and loses to any longer prefix'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/use-regex: 'true' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths:
              - path: '/v[0-9]+'
                pathType: ImplementationSpecific
                backend: { service: { name: next, port: { number: 80 } } }
              - { path: /api, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: 'http://shop.example.com/old/v2/x' }
    expect: { backend: default/next }
  - request: { url: 'http://shop.example.com/api/v2' }
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/V2' }
    expect: { status: 404 }
