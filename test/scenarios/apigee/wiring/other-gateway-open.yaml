name: an extension policy leaves other Gateways alone
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-update
  note: No source prints the status of the missing-key fault, so only its body is checked.
gateway: apigee
manifests:
  - ../_shared/extension-with-keys.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public, namespace: default }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: partner, namespace: default }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default }, { name: partner, namespace: default } ]
      hostnames: [ api.example.com ]
      rules:
        - { matches: [ { path: { type: PathPrefix, value: / } } ], backendRefs: [ { name: orders, port: 80 } ] }
backends: { shop/orders: {} }
steps:
  - request: { url: http://api.example.com/orders, via: default/public }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://api.example.com/orders, via: default/partner }
    expect: { status: 200, backend: shop/orders }
