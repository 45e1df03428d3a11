gateway: apig
external: [Service/default/web]
faulty:
  - &moved
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: moved
      annotations: { nginx.ingress.kubernetes.io/permanent-redirect: 'http://shop.example.com/new' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: &web { service: { name: web, port: { number: 80 } } } }] }
fixed:
  - *moved
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: new }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /new, pathType: Prefix, backend: *web }] }
