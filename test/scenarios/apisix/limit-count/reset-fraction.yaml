name: X-RateLimit-Reset can be fractional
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
          plugins: [ { name: limit-count, config: { count: 5, time_window: 30 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-reset: "30", x-ratelimit-remaining: "4" } }
  - { advanceMs: 2500 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-reset: "27.5", x-ratelimit-remaining: "3" }
