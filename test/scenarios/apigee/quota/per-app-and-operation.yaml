name: each app has a counter for each operation, shared by all replicas
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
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
      restOperations: [ { path: /orders, methods: [] }, { path: /carts, methods: [] } ]
replicas: 2
apps:
  - { name: mobile, key: key-mobile, products: [ basic ] }
  - { name: web, key: key-web, products: [ basic ] }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 2
    expect: { statuses: [ 200, 429 ] }
  - request: { url: http://api.example.com/carts, method: PUT, headers: { x-api-key: key-mobile } }
    expect: { status: 200 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-web } }
    expect: { status: 200 }
