apiVersion: v1
kind: Service
metadata: { name: orders, namespace: shop }
spec: { selector: { app: orders }, ports: [ { name: http, port: 80, targetPort: 8080 } ] }
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: { name: public, namespace: default }
spec:
  gatewayClassName: gke-l7-global-external-managed
  listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: orders, namespace: shop }
spec:
  parentRefs: [ { name: public, namespace: default } ]
  hostnames: [ api.example.com ]
  rules:
    - { matches: [ { path: { type: PathPrefix, value: / } } ], backendRefs: [ { name: orders, port: 80 } ] }
