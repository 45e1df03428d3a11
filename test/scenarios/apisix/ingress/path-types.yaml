name: 'prefixes, trailing slashes and ImplementationSpecific'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths:
              - { path: /api, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /docs/, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - path: /plain
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
              - path: '/star*'
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/api' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/api/x' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/apix' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/docs/x' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/docs' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/plain' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/plain/x' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/starfish' }
    expect: { status: 200 }
