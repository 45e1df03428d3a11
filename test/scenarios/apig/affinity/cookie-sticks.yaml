name: any value of the cookie pins a pod, and no new cookie is set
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
        nginx.ingress.kubernetes.io/session-cookie-name: route
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] } }
steps:
  - request: { url: http://shop.example.com/, headers: { cookie: lang=en; route=abc123 } }
    repeat: 30
    expect: { status: 200, backend: default/web, distinctPods: 1, headers: { set-cookie: null } }
