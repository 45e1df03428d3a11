name: '* in the middle of a path'
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-troubleshoot
  note: The extent of * and ** is recalled, and agrees with the tests of Apigee's own adapter.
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
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /shops/*/orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/shops/berlin/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/shops/berlin/staff, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
  - request: { url: http://api.example.com/shops/de/berlin/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
