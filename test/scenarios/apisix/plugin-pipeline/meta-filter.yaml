name: _meta.filter skips a plugin per request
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
          plugins:
            - name: key-auth
              config: { _meta: { filter: [ [ uri, "!", ~~, ^/public/ ], [ request_method, ~=, OPTIONS ] ] } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/public/a }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/private }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/private, method: OPTIONS }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/public/../private }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/private, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web }
