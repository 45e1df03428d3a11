name: without Redis the limit answers 500, unless it may degrade
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-count/init.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: closed
          match: { paths: [ /closed ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config:
                count: 2
                time_window: 60
                rejected_code: 429
                policy: redis
                redis_host: redis.default.svc.cluster.local
        - name: open
          match: { paths: [ /open ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config:
                count: 2
                time_window: 60
                rejected_code: 429
                policy: redis
                redis_host: redis.default.svc.cluster.local
                allow_degradation: true
backends: { default/web: {}, default/redis: { down: true } }
steps:
  - request: { url: http://api.example.com/closed }
    expect: { status: 500, body: { contains: failed to limit count } }
  - request: { url: http://api.example.com/open }
    repeat: 3
    expect: { status: 200 }
