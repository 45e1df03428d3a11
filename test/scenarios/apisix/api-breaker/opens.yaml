name: three 500s open the breaker for about two seconds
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
            - name: api-breaker
              config:
                break_response_code: 503
                break_response_body: open
                break_response_headers: [ { key: X-Breaker, value: $uri } ]
backends: { default/web: { responses: [ { status: 500 }, { status: 500 }, { status: 500 }, { status: 200 } ] } }
steps:
  - request: { url: http://api.example.com/a }
    repeat: 3
    expect: { status: 500, backend: default/web, headers: { x-breaker: null } }
  - request: { url: http://api.example.com/a }
    expect: { status: 503, backend: null, headers: { x-breaker: /a }, body: open }
  - { advanceMs: 1500 }
  - request: { url: http://api.example.com/a }
    expect: { status: 503, backend: null, headers: { x-breaker: /a }, body: open }
  - { advanceMs: 2000 }
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, headers: { x-breaker: null } }
