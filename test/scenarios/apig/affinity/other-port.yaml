name: Service-scoped annotations hold for one port
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { nginx.ingress.kubernetes.io/affinity: cookie } }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: admin }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /admin, pathType: Prefix, backend: { service: { name: web, port: { number: 81 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/admin }
    expect: { port: 81, headers: { set-cookie: null } }
