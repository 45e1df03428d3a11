name: a consumer's plugin replaces the same plugin on the rule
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
            - { name: limit-count, config: { count: 1, time_window: 60, rejected_code: 429 } }
            - { name: response-rewrite, config: { headers: { set: { X-Plan: free, X-Rule: "1" } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: gold }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: gold-key } } }
      plugins:
        - { name: limit-count, config: { count: 3, time_window: 60, rejected_code: 429 } }
        - { name: response-rewrite, config: { headers: { set: { X-Plan: gold } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: free }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: free-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { apikey: gold-key } }
    repeat: 4
    expect: { statuses: [ 200, 200, 200, 429 ], headers: { x-ratelimit-limit: "3", x-plan: gold, x-rule: null } }
  - request: { url: http://api.example.com/, headers: { apikey: free-key } }
    repeat: 2
    expect: { statuses: [ 200, 429 ], headers: { x-ratelimit-limit: "1", x-plan: free, x-rule: "1" } }
