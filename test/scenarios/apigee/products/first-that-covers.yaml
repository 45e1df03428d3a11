name: the first of an app's products that covers the request is counted
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-security-quota
  note: Our own ruling, where the sources are silent.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension-with-keys.yaml
  - ../_shared/product-basic.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic, namespace: apim }
    spec:
      apiProductRefs: [ { kind: APIProduct, name: basic } ]
      quota: { limit: 1, interval: 1, timeUnit: day }
      restOperations: [ { path: /orders, methods: [ GET ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: gold, namespace: apim }
    spec:
      approvalType: auto
      displayName: gold
      description: Orders
      enforcementRefs: [ { kind: APIMExtensionPolicy, name: edge } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: gold, namespace: apim }
    spec:
      apiProductRefs: [ { kind: APIProduct, name: gold } ]
      quota: { limit: 100, interval: 1, timeUnit: day }
      restOperations: [ { path: /, methods: [] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic, gold ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 2
    expect: { statuses: [ 200, 429 ] }
  - request: { url: http://api.example.com/carts, headers: { x-api-key: key-mobile } }
    repeat: 2
    expect: { statuses: [ 200, 200 ] }
