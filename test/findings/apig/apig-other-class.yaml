gateway: apig
external: [Service/default/web, Service/default/blog]
faulty:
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
    metadata: { name: blog }
    spec:
      ingressClassName: traefik
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /blog, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }]
fixed:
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
    metadata: { name: blog }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /blog, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }]
