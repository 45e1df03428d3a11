name: a refused request counts against a later, larger limit
source: { basis: source-read, ref: api7/lua-resty-limit-traffic lib/resty/limit/count.lua }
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
              config: { count: $http_x_plan, time_window: 60 }
backends:
  default/web: {}
steps:
  - request: { url: http://api.example.com/, headers: { x-plan: "1" } }
    repeat: 3
    expect: { statuses: [ 200, 503, 503 ] }
  - request: { url: http://api.example.com/, headers: { x-plan: "5" } }
    expect: { status: 200, headers: { x-ratelimit-remaining: "1" } }
