name: with no annotation, a reset is not retried
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/retry.go }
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
backends: { default/web: { responses: [{ reset: true }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 503, attempts: 1 }
