name: the open time doubles and is capped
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
              config: { break_response_code: 503, max_breaker_sec: 6, unhealthy: { failures: 1 } }
backends: { default/web: { responses: [ { status: 500 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { statuses: [ 500, 503 ] }
  - { advanceMs: 3500 }
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { statuses: [ 500, 503 ] }
  - { advanceMs: 3000 }
  - request: { url: http://api.example.com/ }
    expect: { status: 503, backend: null }
  - { advanceMs: 3000 }
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { statuses: [ 500, 503 ] }
  - { advanceMs: 4000 }
  - request: { url: http://api.example.com/ }
    expect: { status: 503, backend: null }
  - { advanceMs: 3500 }
  - request: { url: http://api.example.com/ }
    expect: { status: 500, backend: default/web }
