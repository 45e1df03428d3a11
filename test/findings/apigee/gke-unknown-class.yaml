gateway: apigee
backends: { default/orders: {} }
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-manged
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
fixed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - *httproute
