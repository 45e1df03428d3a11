name: a key opens the products of its own app only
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
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: reports, namespace: apim }
    spec:
      approvalType: auto
      displayName: reports
      description: The reports product
      enforcementRefs:
        - { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
      attributes: [ { name: access, value: private } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: report-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: reports, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /reports, methods: [ GET ] } ]
apps:
  - { name: mobile, key: key-mobile, products: [ basic ] }
  - { name: office, key: key-office, products: [ basic, reports ] }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/reports, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-office } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/reports, headers: { x-api-key: key-office } }
    expect: { status: 200, backend: shop/orders }
