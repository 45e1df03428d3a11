name: an extension policy covers all routes of its Gateway
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-apimextension
  note: No source prints the status of the missing-key fault, so only its body is checked.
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
      restOperations: [ { name: Operation1, path: /, methods: [ GET ] } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: docs, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      hostnames: [ docs.example.com ]
      rules: [ { backendRefs: [ { name: docs, port: 80 } ] } ]
backends: { shop/docs: {} }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://docs.example.com/guide }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://docs.example.com/guide, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/docs }
