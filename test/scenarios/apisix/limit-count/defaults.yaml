name: limit-count refuses with 503 and counts per client address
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
          plugins: [ { name: limit-count, config: { count: 2, time_window: 60 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect:
      status: 503
      backend: null
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0", retry-after: null }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.2 }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
