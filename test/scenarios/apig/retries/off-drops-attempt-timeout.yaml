name: with no retries, the timeout of an attempt goes too
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/retry.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '0'
        nginx.ingress.kubernetes.io/proxy-next-upstream-timeout: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 5000 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, attempts: 1 }
