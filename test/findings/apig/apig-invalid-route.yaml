gateway: apig
external: [Service/default/web]
faulty:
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
              - path: /(?!admin)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
fixed:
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
              - path: /(cart|shop)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
