name: an app that is not approved is refused even by an auto product
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-troubleshoot
  note: Sources agree on 401 but not on the code, which is not checked.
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
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ], approved: false } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 401, backend: null }
