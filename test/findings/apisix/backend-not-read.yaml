gateway: apisix
external: [Service/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
      defaultBackend: { service: { name: web, port: { number: 80 } } }
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths:
              - { path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
