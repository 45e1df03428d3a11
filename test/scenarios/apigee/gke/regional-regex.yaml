name: a regional class matches paths by regular expression
source:
  basis: docs
  ref: https://docs.cloud.google.com/kubernetes-engine/docs/how-to/deploying-gateways
  note: No source prints the status of the missing-key fault, so only its body is checked.
gateway: apigee
manifests:
  - ../_shared/product-basic.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public, namespace: default }
    spec:
      gatewayClassName: gke-l7-rilb
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      hostnames: [ api.example.com ]
      rules:
        - matches: [ { path: { type: RegularExpression, value: '/orders/[0-9]+' } } ]
          backendRefs: [ { name: orders, port: 80 } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      location: us-central1
      failOpen: false
      timeout: 1000ms
      defaultSecurityEnabled: true
      targetRef: { kind: Gateway, name: public, namespace: default }
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /**, methods: [ GET ] } ]
backends: { shop/orders: {} }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders/7, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders/7 }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://api.example.com/orders/new, headers: { x-api-key: key-mobile } }
    expect: { status: 404, backend: null }
