name: local counters are kept apart on each replica, and those in Redis are shared
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-count/init.lua }
gateway: apisix
replicas: 2
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: local
          match: { paths: [ /local ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
        - name: redis
          match: { paths: [ /redis ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config:
                count: 2
                time_window: 60
                rejected_code: 429
                policy: redis
                redis_host: redis.default.svc.cluster.local
                redis_password: $env://REDIS_PASSWORD
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/local }
    repeat: 6
    expect: { statuses: [ 200, 200, 200, 200, 429, 429 ] }
  - request: { url: http://api.example.com/redis }
    repeat: 4
    expect: { statuses: [ 200, 200, 429, 429 ] }
