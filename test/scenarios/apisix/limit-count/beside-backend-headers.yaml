name: the quota headers stand beside the backend's own
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-count/init.lua }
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
              config: { count: 5, time_window: 60 }
backends:
  default/web:
    responses: [ { headers: { x-ratelimit-limit: "100" } } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { headers: { x-ratelimit-limit: "5,100", x-ratelimit-remaining: "4" } }
