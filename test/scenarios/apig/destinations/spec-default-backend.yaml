name: a resource as spec.defaultBackend leads to the destination
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: pool.default.svc.cluster.local:80
    spec:
      ingressClassName: apig
      defaultBackend:
        resource: { apiGroup: networking.higress.io, kind: McpBridge, name: default }
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {}, default/pool: {} }
steps:
  - request: { url: http://shop.example.com/x }
    expect: { backend: default/pool }
