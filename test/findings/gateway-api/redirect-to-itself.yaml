gateway: gateway-api
external: [Service/default/web, Secret/default/tls]
_shared: &shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: tls }] }
faulty:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - filters:
            - type: RequestRedirect
              requestRedirect: { scheme: https }
fixed:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge, sectionName: http }]
      rules:
        - filters:
            - type: RequestRedirect
              requestRedirect: { scheme: https }
