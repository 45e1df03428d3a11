name: a manual product works only for an approved app
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: Sources agree on 401 for a pending key but not on the code, which is not checked.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension-with-keys.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic, namespace: apim }
    spec:
      approvalType: manual
      displayName: basic
      description: The basic product
      enforcementRefs:
        - { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
      attributes: [ { name: access, value: private } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps:
  - { name: waiting, key: key-waiting, products: [ basic ] }
  - { name: approved, key: key-approved, products: [ basic ], approved: true }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-waiting } }
    expect: { status: 401, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-approved } }
    expect: { status: 200, backend: shop/orders }
