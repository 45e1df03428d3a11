name: equally old Ingresses are ordered by name.namespace, and a trailing slash makes no other key
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, namespace: a }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web-2, namespace: z }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /a/, pathType: Prefix, backend: { service: { name: web-2, port: { number: 80 } } } }]
backends: { a/web: {}, z/web-2: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { backend: z/web-2 }
