name: a selector sees the label that Kubernetes gives every namespace
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - name: http
          protocol: HTTP
          port: 80
          allowedRoutes:
            namespaces:
              from: Selector
              selector:
                matchExpressions: [{ key: kubernetes.io/metadata.name, operator: In, values: [team] }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web, namespace: team }
    spec:
      parentRefs: [{ name: edge, namespace: default }]
      rules:
        - matches: [{ path: { value: '/team' } }]
          backendRefs: [{ name: web, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web, namespace: other }
    spec:
      parentRefs: [{ name: edge, namespace: default }]
      rules:
        - matches: [{ path: { value: '/other' } }]
          backendRefs: [{ name: web, port: 80 }]
backends:
  team/web: {}
  other/web: {}
steps:
  - request: { url: 'http://shop.example.com/team' }
    expect: { backend: team/web }
  - request: { url: 'http://shop.example.com/other' }
    expect: { status: 404 }
