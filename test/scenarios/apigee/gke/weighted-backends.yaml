name: weights split authorised traffic
source: { basis: docs, ref: https://docs.cloud.google.com/kubernetes-engine/docs/how-to/deploying-gateways }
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
        - backendRefs: [ { name: orders, port: 80, weight: 80 }, { name: orders-next, port: 80, weight: 20 } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 5000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
backends: { shop/orders: {}, shop/orders-next: {} }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    repeat: 1000
    expect: { status: 200, split: { shop/orders: 0.8, shop/orders-next: 0.2 } }
