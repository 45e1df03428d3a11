name: a key whose app has no product is refused
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/verify-api-key-policy
  note: Statuses and defaults are from a summary of the policy's page, not the page itself.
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
apps: [ { name: mobile, key: key-mobile, products: [] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 400, body: { contains: consumer_key_missing_api_product_association }, backend: null }
