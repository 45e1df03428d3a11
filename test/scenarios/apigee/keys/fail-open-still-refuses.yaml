name: failOpen does not let a refused request through
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: No source prints the status of the missing-key fault, so only its body is checked.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/product-basic.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      location: global
      failOpen: true
      timeout: 1000ms
      defaultSecurityEnabled: true
      targetRef: { kind: Gateway, name: public, namespace: default }
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-guess } }
    expect: { status: 401, body: { contains: '"oauth.v2.InvalidApiKey"' }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
