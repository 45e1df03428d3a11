external: [Service/web]
faulty:
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: api }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: traefik
      rules:
        - http:
            paths: [{ path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
fixed:
  - *apisix-route
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /shop, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
