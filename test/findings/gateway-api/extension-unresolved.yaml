gateway: gateway-api
external: [Service/default/web]
_shared: &shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - filters:
            - type: ExtensionRef
              extensionRef: { group: example.com, kind: Login, name: staff }
          backendRefs: [{ name: web, port: 80 }]
faulty:
  - *shared
  - apiVersion: example.com/v1
    kind: Login
    metadata: { name: staff, namespace: other }
    spec:
      realm: staff
fixed:
  - *shared
  - apiVersion: example.com/v1
    kind: Login
    metadata: { name: staff }
    spec:
      realm: staff
