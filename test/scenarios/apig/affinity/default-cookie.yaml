name: affinity sets a session cookie named INGRESSCOOKIE
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/loadbalance.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/route.go; higress-group/envoy source/common/http/utility.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/affinity: cookie
        nginx.ingress.kubernetes.io/affinity-mode: balanced
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { set-cookie: { matches: '^INGRESSCOOKIE="[^";]+"; Path=/; HttpOnly$' } }
