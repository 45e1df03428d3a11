name: Apigee checks the key, and counts the quota, before the load balancer redirects
source: { basis: docs, ref: https://docs.cloud.google.com/service-extensions/docs/lb-extensions-overview }
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension-with-keys.yaml
  - ../_shared/product-basic.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: moved, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      hostnames: [ old.example.com ]
      rules:
        - filters: [ { type: RequestRedirect, requestRedirect: { hostname: api.example.com, statusCode: 301 } } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: orders, namespace: apim }
    spec:
      apiProductRefs: [ { kind: APIProduct, name: basic } ]
      quota: { limit: 1, interval: 1, timeUnit: day }
      restOperations: [ { name: list, path: /orders, methods: [ GET ] } ]
apps:
  - { name: acme, key: acme-key, products: [ basic ] }
steps:
  - request: { url: http://old.example.com/orders }
    expect: { body: { contains: steps.raisefault.RaiseFault }, headers: { location: null } }
  - request: { url: http://old.example.com/orders, headers: { x-api-key: acme-key } }
    expect: { status: 301, headers: { location: http://api.example.com/orders } }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: acme-key } }
    expect: { status: 429 }
