gateway: apig
external: [Service/default/web, Secret/default/users]
faulty:
  - &web
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
        nginx.ingress.kubernetes.io/auth-type: basic
        nginx.ingress.kubernetes.io/auth-secret: users
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
fixed:
  - *web
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: to-https
      annotations:
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
        higress.io/exact-match-pseudo-header-scheme: http
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: none, port: { number: 80 } } } }] }
