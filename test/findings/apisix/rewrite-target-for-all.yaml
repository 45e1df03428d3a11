gateway: apisix
external: [Service/web]
_backend: &backend { service: { name: web, port: { number: 80 } } }
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: &metadata { name: web, annotations: { k8s.apisix.apache.org/rewrite-target: / } }
    spec:
      ingressClassName: apisix
      rules: [{ http: { paths: [{ path: /shop, pathType: Prefix, backend: *backend }] } }]
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: *metadata
    spec:
      ingressClassName: apisix
      rules: [{ http: { paths: [{ path: /shop, pathType: Exact, backend: *backend }] } }]
