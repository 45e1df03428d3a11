name: operations match the path before the route rewrites it
source: { basis: docs, ref: https://docs.cloud.google.com/service-extensions/docs/lb-extensions-overview }
gateway: apigee
manifests:
  - ../_shared/product-basic.yaml
  - ../_shared/extension-with-keys.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public, namespace: default }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      hostnames: [ api.example.com ]
      rules:
        - matches: [ { path: { type: PathPrefix, value: /v1 } } ]
          filters:
            - type: URLRewrite
              urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: /internal } }
          backendRefs: [ { name: orders, port: 80 } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /v1/orders, methods: [ GET ] } ]
backends: { shop/orders: {} }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/v1/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders, upstream: { path: /internal/orders } }
