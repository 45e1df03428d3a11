name: proxy-next-upstream-timeout limits each attempt
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/retry.go; higress-group/envoy source/common/router/router.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-timeout: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 4000 }, { delayMs: 4000 }, { delayMs: 500 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 3 }
