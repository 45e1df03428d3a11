name: the breaker is per host and path, not per route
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
          plugins: [ { name: api-breaker, config: { break_response_code: 503, unhealthy: { failures: 1 } } } ]
backends: { default/web: { responses: [ { status: 500 }, { status: 200 } ] } }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 500, backend: default/web }
  - request: { url: http://api.example.com/a }
    expect: { status: 503, backend: null }
  - request: { url: http://api.example.com/a?x=1 }
    expect: { status: 503, backend: null }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web }
  - request: { url: http://other.example.com/a }
    expect: { status: 200, backend: default/web }
