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
      rules: [ { timeouts: { request: 5s }, backendRefs: [ { name: orders, port: 80 } ] } ]
fixed:
  - *gateway
  - *service
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
  - apiVersion: networking.gke.io/v1
    kind: GCPBackendPolicy
    metadata: { name: orders }
    spec: { targetRef: { group: '', kind: Service, name: orders }, default: { timeoutSec: 5 } }
