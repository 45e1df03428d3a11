name: the count can come from a variable with a default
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
              config: { count: "${http_x_quota ?? 1}", time_window: 60, rejected_code: 429 }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    repeat: 2
    expect: { statuses: [ 200, 429 ], headers: { x-ratelimit-limit: "1" } }
  - request: { url: http://api.example.com/, headers: { x-quota: "3" }, clientIp: 10.0.0.2 }
    repeat: 4
    expect: { statuses: [ 200, 200, 200, 429 ], headers: { x-ratelimit-limit: "3" } }
  - request: { url: http://api.example.com/, headers: { x-quota: many }, clientIp: 10.0.0.3 }
    expect: { status: 500, backend: null, headers: { x-ratelimit-limit: null } }
