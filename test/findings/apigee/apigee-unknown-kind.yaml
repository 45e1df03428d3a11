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
  - apiVersion: apim.googleapis.com/v1
    kind: ApimExtensionPolicy
    metadata: { name: edge }
    spec:
      targetRef: { kind: Gateway, name: public }
      location: global
      failOpen: false
      timeout: 1s
      defaultSecurityEnabled: false
fixed:
  - *gateway
  - *httproute
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge }
    spec:
      targetRef: { kind: Gateway, name: public }
      location: global
      failOpen: false
      timeout: 1s
      defaultSecurityEnabled: false
