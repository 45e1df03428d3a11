name: a route's deny list lifts the domain's allow list
source:
  basis: source-read
  ref: higress eb3bb8d4 ingress/kube/annotations/ip_access_control.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/domain-whitelist-source-range: 10.0.0.0/8
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: api
      annotations:
        higress.ingress.kubernetes.io/blacklist-source-range: 192.0.2.1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
backends: { default/web: {}, default/api: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 403 }
  - request: { url: http://shop.example.com/api }
    expect: { status: 200 }
