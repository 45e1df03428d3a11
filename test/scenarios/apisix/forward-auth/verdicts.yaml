name: 2xx allows; anything else is relayed with its status and body
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: forward-auth, config: { uri: http://auth.default.svc.cluster.local/verify } } ]
backends:
  default/auth:
    responses:
      - { status: 200 }
      - { status: 204 }
      - { status: 401, body: who are you }
      - { status: 403, body: "no" }
      - { status: 500, body: auth broke }
  default/web: {}
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/ }
    expect: { status: 401, backend: null, body: who are you }
  - request: { url: http://api.example.com/ }
    expect: { status: 403, backend: null, body: "no" }
  - request: { url: http://api.example.com/ }
    expect: { status: 500, backend: null, body: auth broke }
