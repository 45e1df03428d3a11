gateway: apigee
backends: { default/orders: {} }
faulty:
  - &gateway
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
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
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic }
    spec:
      approvalType: auto
      displayName: basic
      description: Orders
      enforcementRefs: [ { kind: APIMExtensionPolicy, name: edge } ]
      attributes:
        - { name: a0 }
        - { name: a1 }
        - { name: a2 }
        - { name: a3 }
        - { name: a4 }
        - { name: a5 }
        - { name: a6 }
        - { name: a7 }
        - { name: a8 }
        - { name: a9 }
        - { name: a10 }
        - { name: a11 }
        - { name: a12 }
        - { name: a13 }
        - { name: a14 }
        - { name: a15 }
        - { name: a16 }
        - { name: a17 }
        - { name: a18 }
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
  - *httproute
  - *apimextensionpolicy
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic }
    spec:
      approvalType: auto
      displayName: basic
      description: Orders
      enforcementRefs: [ { kind: APIMExtensionPolicy, name: edge } ]
      attributes: [ { name: a0 }, { name: a1 } ]
  - *apioperationset
