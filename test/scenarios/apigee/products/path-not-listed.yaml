name: a path outside the operation set is refused
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-security-quota
  note: The 401 is from a summary of the VerifyAPIKey page; that a literal path excludes those below it is recalled.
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
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/invoices, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
  - request: { url: http://api.example.com/orders/7, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
