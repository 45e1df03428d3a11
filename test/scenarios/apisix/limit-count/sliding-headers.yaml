name: a sliding window tells when the weighted sum falls below the count
source:
  basis: source-read
  ref: apache/apisix 3.18.0 apisix/plugins/limit-count/sliding-window/sliding-window.lua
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
            - name: limit-count
              config: { count: 4, time_window: 10, window_type: sliding, rejected_code: 429 }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { status: 200 }
  - request: { url: http://api.example.com/ }
    expect: { status: 429, headers: { x-ratelimit-remaining: "0", x-ratelimit-reset: "10" } }
  - { advanceMs: 12500 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, headers: { x-ratelimit-remaining: "0", x-ratelimit-reset: "7.5" } }
  - { advanceMs: 500 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200 }
  - request: { url: http://api.example.com/ }
    expect: { status: 429, headers: { x-ratelimit-remaining: "0", x-ratelimit-reset: "2" } }
