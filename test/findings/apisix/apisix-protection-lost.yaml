gateway: apisix
external: [Service/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8' } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/allowlist-source-range: '10.0.0.0/8' } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
