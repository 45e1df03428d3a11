name: a wildcard host covers any number of labels
source:
  basis: source-read
  ref: >-
    higress-group/envoy source/common/router/scoped_config_impl.cc; higress-group/envoy
    source/common/router/config_impl.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: '*.example.com'
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://a.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://a.b.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { host: a.b.example.com } }
  - request: { url: http://example.com/ }
    expect: { status: 404, backend: null }
