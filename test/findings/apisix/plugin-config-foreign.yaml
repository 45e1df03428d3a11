gateway: apisix
external: [Service/web]
faulty:
  - &ingress
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/plugin-config-name: plugins } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: key-auth }], ingressClassName: internal }
fixed:
  - *ingress
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: key-auth }] }
