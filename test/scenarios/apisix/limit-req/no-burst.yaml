name: with no burst, the rate is a minimum spacing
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
          plugins: [ { name: limit-req, config: { rate: 10, burst: 0, key: remote_addr } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect: { statuses: [ 200, 503, 503 ], headers: { x-ratelimit-limit: null } }
  - { advanceMs: 40 }
  - request: { url: http://api.example.com/ }
    expect: { status: 503, backend: null, headers: { x-ratelimit-limit: null } }
  - { advanceMs: 80 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: null } }
  - { advanceMs: 5000 }
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { statuses: [ 200, 503 ], headers: { x-ratelimit-limit: null } }
