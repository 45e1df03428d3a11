name: a monthly quota comes back on the first of the month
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
      quota: { limit: 1, interval: 1, timeUnit: month }
      restOperations: [ { path: /orders, methods: [ GET ] } ]
startAt: '2030-02-28T00:00:00Z'
apps:
  - { name: mobile, key: key-mobile, products: [ basic ] }
  - { name: web, key: key-web, products: [ basic ] }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 2
    expect: { statuses: [ 200, 429 ] }
  - { advanceMs: 86399999 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 429 }
  - { advanceMs: 1 }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200 }
