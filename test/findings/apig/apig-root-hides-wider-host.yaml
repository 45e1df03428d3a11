gateway: apig
external: [Service/default/status, Service/default/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: status }
    spec:
      ingressClassName: apig
      rules:
        - host: '*.example.com'
          http:
            paths: [{ path: /status, pathType: Prefix, backend: { service: { name: status, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: status }
    spec:
      ingressClassName: apig
      rules:
        - host: '*.example.com'
          http:
            paths: [{ path: /status, pathType: Prefix, backend: { service: { name: status, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
