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
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
  - &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: { name: orders }
    spec:
      template:
        metadata: { labels: { app: orders } }
        spec: { containers: [ { name: orders, readinessProbe: { httpGet: { path: /healthz } } } ] }
fixed:
  - *gateway
  - *service
  - *httproute
  - *deployment
  - apiVersion: networking.gke.io/v1
    kind: HealthCheckPolicy
    metadata: { name: orders }
    spec:
      targetRef: { group: '', kind: Service, name: orders }
      default:
        config: { type: HTTP, httpHealthCheck: { portSpecification: USE_SERVING_PORT, requestPath: /healthz } }
