name: defaultSecurityEnabled false skips keys, operations and quota
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-apigeebackendservice
  note: The field is explained for ApigeeBackendService, which hands it to an APIMExtensionPolicy.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/product-basic.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders }
    repeat: 3
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/other, method: DELETE, headers: { x-api-key: nobody } }
    expect: { status: 200, backend: shop/orders }
