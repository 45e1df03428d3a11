gateway: apisix
external: [Service/web]
faulty:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/rewrite-target: '/$1' } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
fixed:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        k8s.apisix.apache.org/rewrite-target-regex: '^/api/(.*)'
        k8s.apisix.apache.org/rewrite-target-regex-template: '/$1'
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
