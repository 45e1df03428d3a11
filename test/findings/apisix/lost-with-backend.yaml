gateway: apisix
external: [Service/web]
faulty:
  - &service
    apiVersion: v1
    kind: Service
    metadata: { name: shop }
    spec: { ports: [{ port: 80 }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: shop, port: { number: 8080 } } } }] }
fixed:
  - *service
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: shop, port: { number: 80 } } } }] }
