name: a value with no canary-by-header is a weight of 0, whatever else is set
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/canary.go }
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
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header-value: 'on'
        nginx.ingress.kubernetes.io/canary-by-cookie: beta
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { cookie: beta=always } }
    expect: { backend: default/web }
