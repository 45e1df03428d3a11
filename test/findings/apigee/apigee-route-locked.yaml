gateway: apigee
faulty:
  - &gateway
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - &service
    apiVersion: v1
    kind: Service
    metadata: { name: orders }
    spec: { selector: { app: orders }, ports: [ { port: 80 } ] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec:
      parentRefs: [ { name: public } ]
      rules: [ { matches: [ { path: { value: /carts } } ], backendRefs: [ { name: orders, port: 80 } ] } ]
  - &apimextensionpolicy
    apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge }
    spec:
      targetRef: { kind: Gateway, name: public }
      location: global
      failOpen: false
      timeout: 1s
      defaultSecurityEnabled: true
  - &apiproduct
    apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic }
    spec:
      approvalType: auto
      displayName: basic
      description: Orders
      enforcementRefs: [ { kind: APIMExtensionPolicy, name: edge } ]
  - &apioperationset
    apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic }
    spec:
      apiProductRefs: [ { kind: APIProduct, name: basic } ]
      quota: { limit: 10, interval: 1, timeUnit: minute }
      restOperations: [ { path: /orders, methods: [ GET ] } ]
fixed:
  - *gateway
  - *service
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec:
      parentRefs: [ { name: public } ]
      rules: [ { matches: [ { path: { value: /orders } } ], backendRefs: [ { name: orders, port: 80 } ] } ]
  - *apimextensionpolicy
  - *apiproduct
  - *apioperationset
