name: exact host, then longest wildcard, then no host
source:
  basis: source-read
  ref: >-
    higress-group/envoy source/common/router/scoped_config_impl.cc; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/gateway.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: any }
    spec:
      ingressClassName: apig
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: any, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: wide }
    spec:
      ingressClassName: apig
      rules:
        - host: '*.example.com'
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: wide, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: narrow }
    spec:
      ingressClassName: apig
      rules:
        - host: '*.eu.example.com'
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: narrow, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: exact }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.eu.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: exact, port: { number: 80 } } } }]
backends: { default/any: {}, default/wide: {}, default/narrow: {}, default/exact: {} }
steps:
  - request: { url: http://shop.eu.example.com/ }
    expect: { status: 200, backend: default/exact }
  - request: { url: http://blog.eu.example.com/ }
    expect: { status: 200, backend: default/narrow }
  - request: { url: http://blog.example.com/ }
    expect: { status: 200, backend: default/wide }
  - request: { url: http://example.org/ }
    expect: { status: 200, backend: default/any }
