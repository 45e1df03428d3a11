name: the Host is compared without its port or its case
source:
  basis: source-read
  ref: >-
    higress-group/envoy source/common/router/scoped_config_impl.cc; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/gateway.go
  note: That case is ignored is assumed.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { host: SHOP.Example.com:8080 } }
    expect: { backend: default/web }
