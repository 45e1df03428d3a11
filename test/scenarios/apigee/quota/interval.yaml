name: interval multiplies the time unit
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
      quota: { limit: 2, interval: 5, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 2
    expect: { status: 200, backend: shop/orders }
  - { advanceMs: 120000 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 429, body: { contains: policies.ratelimit.QuotaViolation }, backend: null }
  - { advanceMs: 310000 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
