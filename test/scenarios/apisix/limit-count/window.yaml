name: the window starts at the first request, not on the minute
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
          plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - { advanceMs: 40000 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1", x-ratelimit-reset: "60" }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0", x-ratelimit-reset: "30" }
  - request: { url: http://api.example.com/ }
    expect:
      status: 429
      backend: null
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0", x-ratelimit-reset: "30" }
  - { advanceMs: 25000 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 429
      backend: null
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0", x-ratelimit-reset: "5" }
  - { advanceMs: 10000 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1", x-ratelimit-reset: "60" }
