gateway: apig
external: [Service/default/users, Service/default/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: users
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /api/users/[0-9]+
                pathType: ImplementationSpecific
                backend: { service: { name: users, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: users
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /api/users/[0-9]+
                pathType: ImplementationSpecific
                backend: { service: { name: users, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /api(/|$)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
