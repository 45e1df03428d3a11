name: requests refused by earlier plugins use no quota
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
            - { name: key-auth }
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect:
      status: 401
      backend: null
      headers: { x-ratelimit-limit: null, x-ratelimit-remaining: null }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 429, backend: null, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
