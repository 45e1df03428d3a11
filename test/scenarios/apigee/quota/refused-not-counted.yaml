name: requests that fail the key check use no quota
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/quota-policy
  note: Follows from the quota being read from the verified product.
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
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-guess } }
    repeat: 3
    expect: { status: 401, body: { contains: '"oauth.v2.InvalidApiKey"' }, backend: null }
  - request: { url: http://api.example.com/admin, headers: { x-api-key: key-mobile } }
    repeat: 3
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 3
    expect: { statuses: [ 200, 200, 429 ] }
