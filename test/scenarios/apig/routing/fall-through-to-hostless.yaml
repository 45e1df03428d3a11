name: a path the host lacks falls through to rules with no host
source:
  basis: source-read
  ref: >-
    higress-group/istio pilot/pkg/networking/core/v1alpha3/gateway.go; higress-group/envoy
    source/common/router/scoped_config_impl.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /cart, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: status }
    spec:
      ingressClassName: apig
      rules:
        - http:
            paths: [{ path: /status, pathType: Prefix, backend: { service: { name: status, port: { number: 80 } } } }]
backends: { default/web: {}, default/status: {} }
steps:
  - request: { url: http://shop.example.com/cart }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/status }
    expect: { status: 200, backend: default/status }
  - request: { url: http://shop.example.com/nothing }
    expect: { status: 404, backend: null }
