name: a group shares one counter between rules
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
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, group: shared } }
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, group: shared } }
        - name: web-3
          match: { paths: [ /c ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/a }
    expect: { status: 429, backend: null, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/b }
    expect: { status: 429, backend: null, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/c }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
