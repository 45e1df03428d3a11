name: custom-http-errors sends the request again, to / on default-backend
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: sorry
        nginx.ingress.kubernetes.io/custom-http-errors: '404,410'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /cart, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends:
  default/sorry: { responses: [{ status: 200, body: sorry page }] }
  default/web: { responses: [{ status: 404 }, { status: 409 }] }
steps:
  - request: { url: http://shop.example.com/cart/7 }
    expect: { status: 200, backend: default/sorry, body: sorry page, upstream: { path: / } }
  - request: { url: http://shop.example.com/cart/8 }
    expect: { status: 409, backend: default/web }
