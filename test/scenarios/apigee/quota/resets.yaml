name: quota comes back after the interval
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: The kind of window is unknown; these timings hold for calendar, first-request and rolling windows alike.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/product-basic.yaml
  - ../_shared/extension-with-keys.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 2, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 3
    expect: { statuses: [ 200, 200, 429 ] }
  - { advanceMs: 61000 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 3
    expect: { statuses: [ 200, 200, 429 ] }
