name: even an unreadable retry annotation brings in the defaults of the others
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/retry.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-timeout: 5s
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 500 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 500, attempts: 4 }
