name: host and method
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
          match: { paths: [ /* ], methods: [ GET, PUT ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { host: inner.test, method: POST } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a }
    expect:
      status: 200
      backend: default/web
      upstream: { method: POST, host: inner.test, headers: { x-forwarded-host: api.example.com } }
  - request: { url: http://api.example.com/a, method: PUT, body: data }
    expect:
      status: 200
      backend: default/web
      upstream:
        method: POST
        host: inner.test
        body: data
        headers: { x-forwarded-host: api.example.com }
  - request: { url: http://api.example.com/a, method: POST }
    expect: { status: 404, backend: null }
