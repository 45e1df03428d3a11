name: with no known condition, a 503 is retried and a 500 is not
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/retry.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream: denied
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web: { responses: [{ status: 503 }, { status: 503 }, { status: 503 }, { status: 500 }] }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 500, attempts: 4 }
