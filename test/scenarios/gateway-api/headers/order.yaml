name: a rule's modifiers run before its backend's, and apply to errors too
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - filters:
            - type: RequestHeaderModifier
              requestHeaderModifier: { add: [{ name: X-Via, value: rule }], remove: [X-Debug] }
            - type: ResponseHeaderModifier
              responseHeaderModifier: { set: [{ name: Server, value: edge }] }
          backendRefs:
            - name: web
              port: 80
              filters:
                - type: RequestHeaderModifier
                  requestHeaderModifier: { add: [{ name: x-via, value: backend }] }
backends:
  default/web: { responses: [{ status: 500, headers: { server: app } }] }
steps:
  - request: { url: 'http://shop.example.com/', headers: { x-via: client, x-debug: '1' } }
    expect: { upstream: { headers: { x-via: 'client,rule,backend', x-debug: null } } }
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 500, headers: { server: edge } }
