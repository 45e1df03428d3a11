name: the longest Prefix wins whichever Ingress holds it
source: { basis: source-read, ref: higress pkg/ingress/kube/common/tool.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a-root }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b-api }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: c-orders, namespace: orders }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /api/orders, pathType: Prefix, backend: { service: { name: orders, port: { number: 80 } } } }
backends: { default/web: {}, default/api: {}, orders/orders: {} }
steps:
  - request: { url: http://shop.example.com/api/orders/7 }
    expect: { status: 200, backend: orders/orders }
  - request: { url: http://shop.example.com/api/users }
    expect: { status: 200, backend: default/api }
  - request: { url: http://shop.example.com/apix }
    expect: { status: 200, backend: default/web }
