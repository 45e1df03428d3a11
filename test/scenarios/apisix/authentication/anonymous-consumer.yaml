name: a missing or wrong key becomes the anonymous consumer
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
          plugins: [ { name: key-auth, config: { anonymous_consumer: default_guest } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: guest }
    spec:
      ingressClassName: apisix
      plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "1" }
      upstream: { headers: { x-consumer-username: default_guest } }
  - request: { url: http://api.example.com/, headers: { apikey: wrong } }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" }
      upstream: { headers: { x-consumer-username: default_guest } }
  - request: { url: http://api.example.com/ }
    expect: { status: 429, backend: null, headers: { x-ratelimit-limit: "2", x-ratelimit-remaining: "0" } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect:
      status: 200
      backend: default/web
      headers: { x-ratelimit-limit: null, x-ratelimit-remaining: null }
      upstream: { headers: { x-consumer-username: default_ann } }
