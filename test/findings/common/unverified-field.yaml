gateway: apigee
faulty:
  - &gateway { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge },
      spec: { gatewayClassName: gke-l7-global-external-managed, listeners: [{ name: http, protocol: HTTP, port: 80 }] } }
  - &service { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { ports: [{ port: 80 }] } }
  - &route { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web },
      spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] } }
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: keys }
    spec:
      <<: &policy
        location: global
        failOpen: false
        timeout: 1000ms
        defaultSecurityEnabled: true
        targetRef: { kind: Gateway, name: edge, namespace: default }
      colour: blue
fixed:
  - *gateway
  - *service
  - *route
  - { apiVersion: apim.googleapis.com/v1, kind: APIMExtensionPolicy, metadata: { name: keys }, spec: *policy }
