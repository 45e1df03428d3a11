name: a limit on a consumer spans routes but is still per address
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
          plugins: [ { name: key-auth } ]
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: ann-key } } }
      plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: bob-key } } }
      plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
  - request: { url: http://api.example.com/b, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/a, headers: { apikey: ann-key } }
    expect: { status: 429, backend: null, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/a, headers: { apikey: bob-key } }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
  - request: { url: http://api.example.com/a, headers: { apikey: ann-key }, clientIp: 10.0.0.2 }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
