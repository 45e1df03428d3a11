name: in an outage the load balancer answers 500, which is no Apigee fault
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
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
      quota: { limit: 10, interval: 1, timeUnit: minute }
      restOperations: [ { path: /orders, methods: [ GET ] } ]
apigee: { outage: true }
apps:
  - { name: mobile, key: key-mobile, products: [ basic ] }
  - { name: web, key: key-web, products: [ basic ] }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 500, body: '', backend: null }
