name: with no healthy endpoint, Apigee still checks keys
source:
  basis: docs
  ref: https://docs.cloud.google.com/service-extensions/docs/lb-extensions-overview
  note: Google's logging tables say 502; 503 is recalled. Either is accepted.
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
backends: { shop/orders: { down: true } }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: [ 502, 503 ] }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-guess } }
    expect: { status: 401, body: { contains: '"oauth.v2.InvalidApiKey"' }, backend: null }
