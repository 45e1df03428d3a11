name: timeout bounds all attempts together
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/retry.go; higress pkg/ingress/kube/annotations/timeout.go; higress-group/envoy
    source/common/router/router.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-timeout: '2'
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '5'
        higress.ingress.kubernetes.io/timeout: '5'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 10000 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 504, attempts: 3 }
