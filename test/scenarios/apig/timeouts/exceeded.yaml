name: timeout answers 504 and is not retried
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/timeout.go; higress-group/envoy source/common/router/router.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/timeout: '2'
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '2'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 2500 }, { delayMs: 1500 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 504, body: upstream request timeout, attempts: 1 }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
