name: a product is good only on the Gateways that it names
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-update
  note: Statuses and defaults are from a summary of the policy's page, not the page itself.
gateway: apigee
manifests:
  - ../_shared/product-basic.yaml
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
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: partner-edge, namespace: apim }
    spec:
      location: global
      failOpen: false
      timeout: 1000ms
      defaultSecurityEnabled: true
      targetRef: { kind: Gateway, name: partner, namespace: default }
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: both, namespace: apim }
    spec:
      approvalType: auto
      displayName: both
      description: The both product
      enforcementRefs:
        - { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
        - { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: partner-edge, namespace: apim }
      attributes: [ { name: access, value: private } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: ops, namespace: apim }
    spec:
      apiProductRefs:
        - { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim }
        - { group: apim.googleapis.com, kind: APIProduct, name: both, namespace: apim }
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
backends: { shop/orders: {} }
apps:
  - { name: mobile, key: key-mobile, products: [ basic ] }
  - { name: wide, key: key-wide, products: [ both ] }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile }, via: default/public }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile }, via: default/partner }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-wide }, via: default/public }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-wide }, via: default/partner }
    expect: { status: 200, backend: shop/orders }
