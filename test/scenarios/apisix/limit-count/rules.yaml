name: several rules, with prefixed headers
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
            - name: limit-count
              config:
                rejected_code: 429
                rules:
                  - { key: "${http_x_org}", count: 3, time_window: 60, header_prefix: Org }
                  - { key: "${http_x_user}", count: 1, time_window: 60 }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-org: o, x-user: u1 } }
    expect:
      status: 200
      backend: default/web
      headers: { x-org-ratelimit-remaining: "2", x-2-ratelimit-remaining: "0", x-ratelimit-remaining: null }
  - request: { url: http://api.example.com/, headers: { x-org: o, x-user: u1 } }
    expect:
      status: 429
      backend: null
      headers: { x-org-ratelimit-remaining: "1", x-2-ratelimit-remaining: "0", x-ratelimit-remaining: null }
  - request: { url: http://api.example.com/, headers: { x-org: o } }
    expect:
      status: 200
      backend: default/web
      headers:
        x-org-ratelimit-remaining: "0"
        x-2-ratelimit-remaining: null
        x-ratelimit-remaining: null
  - request: { url: http://api.example.com/, headers: { x-org: o, x-user: u2 } }
    expect:
      status: 429
      backend: null
      headers:
        x-org-ratelimit-remaining: "0"
        x-2-ratelimit-remaining: null
        x-ratelimit-remaining: null
  - request: { url: http://api.example.com/ }
    expect:
      status: 500
      backend: null
      headers:
        x-org-ratelimit-remaining: null
        x-2-ratelimit-remaining: null
        x-ratelimit-remaining: null
