gateway: apig
external: [Service/default/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: web, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
